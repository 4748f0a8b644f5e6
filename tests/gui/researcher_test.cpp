#include "domain/text.h"
#include "driver.h"
#include "inspection.h"
#include "support/clips.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "user.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/import_report_dialog.h"
#include "widgets/dialogs/robustness_dialog.h"
#include "widgets/items/roles.h"
#include "widgets/player/player.h"
#include "widgets/results/cases_panel.h"
#include "widgets/results/standing_bar.h"
#include "widgets/state/preferences.h"
#include "widgets/training/training_dialog.h"
#include "widgets/views/grounding_view.h"
#include "widgets/views/video_search_views.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QScreen>
#include <QSlider>
#include <QSplitter>
#include <QTabBar>
#include <QTreeView>

namespace paralens::test {

/// The researcher's day, from a dropped folder to exported tables. Each step goes on from the one before.
class ResearcherTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Workbench m_workbench{m_engine, 0};
    std::unique_ptr<MainWindow> m_window;
    User m_user{[this] {
        return m_workbench.isIdle() && !m_workbench.tableJobs().isBusy() &&
               !m_workbench.recipeJobs().isBusy() && !m_window->findChild<CasesPanel*>()->isBusy() &&
               std::ranges::none_of(m_window->findChildren<VideoSearchView*>(), &VideoSearchView::isBusy);
    }};

    const ProbeResult& result() { return *m_workbench.probeState().result(); }
    QString selectedWording() { return m_workbench.probeState().textOf(m_workbench.probeState().selected()); }
    static QModelIndex cellWith(const QAbstractItemView* view, const QString& text, int column = 0) {
        const QAbstractItemModel* model = view->model();
        return model
            ->match(model->index(0, column), Qt::DisplayRole, text, 1, Qt::MatchContains | Qt::MatchRecursive)
            .value(0);
    }
    void pickQuery(const QString& text) {
        m_user.press(QKeySequence("Alt+1"));
        auto* library = User::see<QTreeView>("Videos and queries");
        m_user.click(library, cellWith(library, text));
    }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        theme::apply();
        const std::filesystem::path videos = m_box.folder("videos");
        makeColourClip(videos, "first.mp4", {{"red", 3}, {"blue", 3}, {"white", 3}});
        makeColourClip(videos, "second.mp4", {{"black", 3}, {"green", 3}, {"yellow", 3}});
        makeColourClip(videos, "third.mp4", {{"green", 3}, {"white", 3}, {"red", 3}});
        m_window = std::make_unique<MainWindow>(m_workbench);
        m_window->show();
        for (const QAbstractItemView* view : m_window->findChildren<QAbstractItemView*>()) {
            new QAbstractItemModelTester(view->model(), m_window.get());
        }
        inspect(*m_window, "empty");
    }

    void videosAndAnnotationsAreDroppedAndAccountedFor() {
        dropOn(*m_window,
               {m_box / "videos", m_box.write("queries.csv",
                                              "video,start,end,split,text\n"
                                              "first,0,3,train,A man paints a red wall.\n"
                                              "first,3,6,train,A boy holds a blue ball.\n"
                                              "second,3,6,test,A woman opens a green door.\n"
                                              "second,6,12,test,A girl lifts a yellow box.\n"
                                              "third,6,9,test,A person shows a red card to the camera.\n"
                                              "third,5,2,test,It ends before it starts.\n")});
        m_user.settle();
        inspect(*User::see<ImportReportDialog>(), "import-report");
        const QAbstractItemModel* notes = User::see<QTableView>("Import report")->model();
        QCOMPARE(notes->rowCount(), 2);
        m_user.fill("Filter the notes", "set aside");
        QCOMPARE(notes->index(0, 2).data().toString(), "7");
        m_user.click("Close");

        m_user.press(QKeySequence("Ctrl+J"));
        const auto* jobs = User::see<QTableView>("Jobs");
        for (const char* job : {"Import", "Indexing"}) {
            QCOMPARE(cellWith(jobs, job).siblingAtColumn(1).data().toString(), "✓ done");
        }
        inspect(*m_window, "jobs");
        m_user.press(QKeySequence("Ctrl+J"));
        m_user.press(Qt::Key_Escape);
    }

    void aQueryIsPickedAndGetsAVariantByHand() {
        pickQuery("green door");
        QVERIFY(result().set.positives().size() > 1 && User::reads("Live"));
        QTest::mouseClick(User::see<QAbstractButton>("Add…"), Qt::LeftButton);
        m_user.fill("Text", "Somebody pushes open a door that is green.");
        inspect(*User::see<FormDialog>(), "variant");
        m_user.press(Qt::Key_Return);
        QCOMPARE(result().outside.size(), 1U);

        m_user.press(QKeySequence("Ctrl+2"));
        m_user.press(QKeySequence::Find);
        m_user.fill("Filter the wordings of all views", "pushes");
        QCOMPARE(m_workbench.probeState().wordings(), (std::vector{0, *result().outside.begin()}));
        m_user.press(Qt::Key_Escape);
        m_user.press(Qt::Key_Escape);
        m_user.press(QKeySequence("Ctrl+2"));
        m_user.press(Qt::Key_Return);
        QVERIFY(User::see<Player>()->isPlaying());
        m_user.press(Qt::Key_Space);
    }

    void aThresholdMovesTheVariants() {
        const std::size_t before = result().set.positives().size();
        m_user.pick({"Variants", "Thresholds"});
        inspect(*User::see<QDialog>(), "thresholds");
        QTest::keyClick(User::see<QSlider>("positives"), Qt::Key_Home);
        QTRY_VERIFY_WITH_TIMEOUT(m_workbench.isIdle() && result().set.positives().size() < before, 60'000);
        m_user.click("Restore Defaults");
        m_user.click("Close");
        QCOMPARE(result().set.positives().size(), before);
    }

    void aSetIsFrozenAndTheModelsAreTrained() {
        m_user.pick({"Evaluate", "Freeze"});
        m_user.fill("Name", "final");
        m_user.choose("Variants", "Generated");
        m_user.fill("Export to", QString::fromStdString(m_box / "final.csv"));
        inspect(*User::see<FormDialog>(), "test-set");
        m_user.press(Qt::Key_Return);
        QVERIFY(User::reads("is frozen"));

        m_user.press(QKeySequence("Ctrl+E"));
        auto* dialog = User::see<TrainingDialog>();
        auto* models = User::see<QListWidget>("Models");
        for (int row = 0; row < models->count(); ++row) {
            models->setCurrentRow(row);
            if ((models->item(row)->checkState() == Qt::Checked) !=
                (models->item(row)->text() == "adapter")) {
                QTest::keyClick(models, Qt::Key_Space);
            }
        }
        m_user.click("Train");
        QVERIFY(User::reads("Runs trained: 2."));
        inspect(*dialog, "curves");
        m_user.press(Qt::Key_Escape);
        m_user.press(Qt::Key_Escape);
        QVERIFY(result().enhanced.has_value());
    }

    void retrievalRunsInAllThreeDirections() {
        m_user.choose("Direction", "Video to text");
        const QAbstractItemModel* texts = User::see<QTableView>("Texts for the video")->model();
        QCOMPARE(texts->index(0, 1).data().toString(), "A woman opens a green door.");
        QCOMPARE(texts->index(0, 2).data().toString(), "1");
        QCOMPARE(texts->index(texts->rowCount() - 1, 1).data().toString(),
                 "A person shows a red card to the camera.");
        inspect(*m_window, "video-to-text");

        m_user.choose("Direction", "Video to video");
        auto* similar = User::see<QTableView>("Similar videos");
        QCOMPARE(similar->model()->rowCount(), 2);
        inspect(*m_window, "video-to-video");
        const QString nearest = similar->model()->index(0, 1).data().toString();
        m_user.click(similar, similar->model()->index(0, 1));
        m_user.press(Qt::Key_Return);
        QCOMPARE(QString::fromStdString(m_workbench.video()->name()), nearest);
        m_user.press(QKeySequence("Ctrl+4"));
    }

    /// The enhanced one mends one query, and breaks one rewrite of another.
    void theirOwnPredictionsComeBack() {
        const Project& project = m_workbench.workspace()->project();
        const TestSet set = project.testSet(project.testSets().at(0));
        const std::vector<QueryRow> rows = readQueryFile(m_box / "final.csv", {}).rows;
        for (const bool isEnhanced : {false, true}) {
            std::string predictions = "id,pred_start,pred_end\n";
            for (std::size_t index = 0; index < rows.size(); ++index) {
                const Wording& wording = set.wordings.at(index);
                const Span truth = *set.queries[wording.query].span;
                const bool misses = isEnhanced ? index == set.wordingOffsets()[1] + 2 : wording.query == 0;
                predictions += concat(rows[index].query.id, ',', misses ? 0 : truth.startSeconds, ',',
                                      misses ? 1 : std::min(9.0, truth.endSeconds), '\n');
            }
            dropOn(*m_window, {m_box.write("predictions.csv", predictions)});
            m_user.fill("Model", "ours");
            m_user.choose("It is", isEnhanced ? "The enhanced" : "The base");
            inspect(*User::see<FormDialog>(), "predictions");
            m_user.press(Qt::Key_Return);
        }
        m_broken = QString::fromStdString(set.wordings.at(set.wordingOffsets()[1] + 2).text);
        pickQuery("green door");
        QVERIFY(User::reads("Imported"));
    }

    void aNumberLeadsToItsCasesWorstFirst() {
        m_user.press(QKeySequence("Ctrl+R"));
        QVERIFY(User::reads("too few videos to judge") && User::reads("1 fixed and 1 broken"));
        inspect(*User::see<RobustnessDialog>(), "robustness");
        auto* figures = User::see<QTableView>("Conditions");
        m_user.click(figures, cellWith(figures, "difference").siblingAtColumn(2));
        auto* cases = User::see<QListView>("Cases, worst first");
        QCOMPARE(cases->model()->rowCount(), 3);
        QVERIFY(cases->model()->index(0, 0).data(kNoteRole).toString().startsWith("✗ broken"));
        QCOMPARE(result().query.text, "A girl lifts a yellow box.");
        QCOMPARE(selectedWording(), m_broken);
        QVERIFY(User::see<StandingBar>()->accessibleName().contains("0 are worse"));
        inspect(*m_window, "cases");
        m_user.click(cases, cases->model()->index(2, 0));
        QCOMPARE(result().query.text, "A woman opens a green door.");
    }

    void aSliceLeadsToItsOwnCases() {
        m_user.press(QKeySequence("Ctrl+R"));
        auto* slices = User::see<QTableView>("Slices");
        const QModelIndex cell = cellWith(slices, "span position: middle third").siblingAtColumn(4);
        QCOMPARE(cell.data().toString(), "0.0");
        QCOMPARE(cell.data(Qt::BackgroundRole).value<QColor>(), theme::heatColour(-1));
        slices->setFocus();
        slices->setCurrentIndex(cell);
        m_user.press(Qt::Key_Return);
        QCOMPARE(User::see<QListView>("Cases, worst first")->model()->rowCount(), 1);
        QVERIFY(User::reads("Only span position: middle third."));

        m_user.press(QKeySequence("Ctrl+Shift+W"));
        QCOMPARE(selectedWording(), m_broken);
        std::set<std::string> drawn;
        for (int draw = 0; draw < 60 && drawn.size() < 3; ++draw) {
            m_user.click("Random");
            drawn.insert(result().query.text);
        }
        QCOMPARE(drawn.size(), 3U);
    }

    void tablesAndViewsAreExported() {
        m_user.press(QKeySequence("Ctrl+R"));
        User::willName(m_box.folder("results"));
        m_user.click("Export…");
        const Manifest manifest = readManifest(m_box / "results/manifest.json");
        Progress progress;
        QCOMPARE(figuresDigestOf(tableOf(Project(manifest.project), manifest, progress)),
                 manifest.figuresDigest);
        QVERIFY(file_size(m_box / "results/table.tex") > 0 && file_size(m_box / "results/figure.svg") > 0);
        m_user.press(Qt::Key_Escape);

        for (const char* name : {"lanes.pdf", "lanes.png"}) {
            User::willName(m_box / name);
            m_user.pick({"View", "Export", "Grounding"});
            QCOMPARE_GT(file_size(m_box / name), 2000U);
        }
        QCOMPARE(QImage(QString::fromStdString(m_box / "lanes.png")).size(),
                 User::see<GroundingView>()->size() * 3);
        m_user.press(Qt::Key_Escape);
    }

    void aQuestionShowsItsOptionScores() {
        dropOn(*m_window, {m_box.write("questions-val.csv",
                                       "video,question,a0,a1,a2,answer\n"
                                       "second,What colour is the door?,green,<b>red</b>,dark blue,0\n")});
        m_user.settle();
        m_user.choose("Base", "siglip (base)");
        m_user.choose("Enhanced", "siglip (full)");
        pickQuery("What colour");
        const QAbstractItemModel* scores = User::see<QTableView>("Option scores")->model();
        QCOMPARE(scores->rowCount(), 2 * std::ssize(result().set.positives()));
        QCOMPARE(scores->headerData(3, Qt::Horizontal).toString(), "A ✓");
        for (int row = 0; row < scores->rowCount(); ++row) {
            int percent = 0;
            int marked = 0;
            for (int column = 3; column < 6; ++column) {
                QString text = scores->index(row, column).data().toString();
                marked += text.startsWith("▸") ? 1 : 0;
                percent += text.remove("▸").remove('%').toInt();
            }
            QVERIFY(marked == 1 && std::abs(percent - 100) <= 1);
        }
        m_user.press(Qt::Key_Escape);
        inspect(*m_window, "answers");
    }

    void theSymbolsAndWhatRanAreExplained() {
        m_user.press(Qt::Key_F1);
        QVERIFY(cellWith(User::see<QTableView>("Symbols"), "S2").isValid());
        inspect(*User::see<QDialog>(), "symbols");
        QTest::keyClick(User::see<QDialog>(), Qt::Key_Escape);
        for (const auto& [menu, entry, name] : {std::tuple{"Model", "What ran", "what-ran"},
                                                {"File", "Import", "import"},
                                                {"Variants", "Generators", "generators"},
                                                {"Evaluate", "Attach", "worker"}}) {
            m_user.pick({menu, entry});
            inspect(*User::see<QDialog>(), name);
            QTest::keyClick(User::see<QDialog>(), Qt::Key_Escape);
            m_user.settle();
        }
    }

    void theLookTheLayoutAndTheProjectAreRemembered() {
        m_user.press(QKeySequence("Ctrl+,"));
        inspect(*User::see<FormDialog>(), "settings");
        m_user.choose("Theme", "Light");
        m_user.press(Qt::Key_Return);
        QVERIFY(Preferences::load().mode == theme::Mode::Light);
        QCOMPARE(
            User::see<QTableView>("Ranks")->model()->index(0, 2).data(Qt::ForegroundRole).value<QColor>(),
            theme::colours().base);
        User::see<QSplitter>("right")->setSizes({100, 0, 100});
        const std::filesystem::path project = m_workbench.projectFolder();
        m_window->close();

        m_window = std::make_unique<MainWindow>(m_workbench);
        m_window->show();
        m_workbench.openProject(m_box / "another", Project::IfMissing::Create);
        m_user.settle();
        QCOMPARE(User::see<QSplitter>("right")->sizes()[1], 0);
        m_user.pick({"File", "Open recent", "2"});
        QCOMPARE(m_workbench.projectFolder(), project);
        m_user.press(QKeySequence("Ctrl+7"));
        QCOMPARE_GT(User::see<QSplitter>("right")->sizes()[1], 0);
    }

    void cleanupTestCase() { m_window.reset(); }

private:
    QString m_broken;
};

PARALENS_TEST(researcher, ResearcherTest)

} // namespace paralens::test

#include "researcher_test.moc"
