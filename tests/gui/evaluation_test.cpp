#include "domain/text.h"
#include "driver.h"
#include "neural/safetensors.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/dialogs/robustness_dialog.h"
#include "widgets/style/banner.h"
#include "widgets/style/theme.h"
#include "widgets/views/grounding_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace paralens::test {

/// A researcher with a table, features and a model of their own. Each step goes on from the one before.
class EvaluationTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Workbench m_workbench{m_engine, 0};
    std::unique_ptr<MainWindow> m_window;

    /// The one that is showing, once it is.
    template <class Widget>
    Widget* shown(const QString& accessibleName = {}) const {
        Widget* found = nullptr;
        const bool appears = QTest::qWaitFor(
            [&] {
                for (Widget* each : m_window->findChildren<Widget*>()) {
                    found = each->isVisible() &&
                                    (accessibleName.isEmpty() || each->accessibleName() == accessibleName)
                                ? each
                                : found;
                }
                return found != nullptr;
            },
            60'000);
        return appears ? found : throw std::runtime_error("nothing shows as " + accessibleName.toStdString());
    }
    void fill(const QString& field, const std::string& text) const {
        QTest::keyClicks(shown<QLineEdit>(field), QString::fromStdString(text));
    }
    void choose(const QString& field, const QString& choice) const {
        auto* box = shown<QComboBox>(field);
        const int index = box->findText(choice, Qt::MatchStartsWith);
        QVERIFY2(index >= 0, qPrintable(choice));
        box->setCurrentIndex(index);
        Q_EMIT box->activated(index);
    }
    void submit() {
        QTest::keyClick(shown<FormDialog>(), Qt::Key_Return);
        QVERIFY(settles(m_workbench));
    }
    void trigger(const QString& text) const {
        const QList<QAction*> actions = m_window->findChildren<QAction*>();
        (*std::ranges::find_if(actions, [&](const QAction* action) {
            return action->text().contains(text);
        }))->trigger();
    }
    const ProbeResult& result() { return *m_workbench.probeState().result(); }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        theme::apply();
        m_window = std::make_unique<MainWindow>(m_workbench);
        m_window->show();
    }

    void unknownColumnsArePicked() {
        std::string table = "Film;Von;Bis;Satz\n";
        for (int video = 0; video < 12; ++video) {
            table += concat('v', video, ";0;2,5;a dog runs\n");
        }
        dropOn(*m_window, {m_box.write("mine-test.csv", table)});
        for (const auto& [heading, role] :
             {std::pair{"Film", "Video"}, {"Von", "Start"}, {"Bis", "End"}, {"Satz", "Text"}}) {
            choose(heading, role);
        }
        submit();
        QCOMPARE(m_workbench.corpus().queries.at(11).span, (Span{0, 2.5}));
        QVERIFY(result().base.gap.find("not imported") != std::string::npos);
    }

    void featuresAskForTheirStrideAndSayWhatTheyServe() {
        const Matrix rows{2, {1, 0, 0, 1}};
        dropOn(*m_window, {m_box.write("c3d.safetensors", serializeMatrices({{"v0", rows}, {"v1", rows}}))});
        fill("Stride", "4");
        submit();
        QCOMPARE(result().video.durationSeconds, 8.0);
        QVERIFY(result().caveats.at(0).find("no matching text encoder") != std::string::npos);
    }

    void aVariantIsTypedIn() {
        trigger("Add…");
        fill("Text", "<b>a hound</b> is running");
        submit();
        const Variant& typed = result().set.variants.at(*result().outside.begin());
        QCOMPARE(typed.text, "<b>a hound</b> is running");
        QVERIFY(typed.kept() && typed.entailment);
    }

    void aFrozenSetGoesOutAndPredictionsComeBack() {
        dropOn(*m_window, {m_box.write("rewrites.csv", "query,variant\na dog runs,a dog is sprinting\n")});
        QVERIFY(settles(m_workbench));
        trigger("Freeze");
        fill("Name", "mine");
        fill("Export to", m_box / "exported.csv");
        choose("Variants", "Imported and typed ones");
        submit();
        const std::vector<QueryRow> rows =
            readQueryFile(m_box / "exported.csv", {{{Column::Video, "Film"}, {Column::Text, "Satz"}}}).rows;
        for (const auto& [recipe, isRobust] : {std::pair{"The base", false}, {"The enhanced", true}}) {
            std::string predictions = "id,pred_start,pred_end\n";
            for (const QueryRow& row : rows) {
                predictions +=
                    row.query.id + (isRobust || row.query.text == "a dog runs" ? ",0,2.5\n" : ",5,6\n");
            }
            dropOn(*m_window, {m_box.write("predictions.csv", predictions)});
            fill("Model", "<i>ours</i>");
            choose("It is", recipe);
            submit();
        }
        QCOMPARE(result().frozenIn, "mine");
        QCOMPARE(result().base.outcomes.at(1).iou, 0.0);
        const Lanes& lanes = m_window->findChild<GroundingView*>()->lanes();
        QVERIFY(lanes.spanRect(1, true).right() < lanes.spanRect(1, false).left());
    }

    void theTableFollowsTheModelsAndIsExported() {
        QTest::mouseClick(m_window->findChild<QPushButton*>("tableButton"), Qt::LeftButton);
        const QAbstractItemModel* figures = shown<QTableView>("Conditions")->model();
        QCOMPARE(figures->index(2, 2).data(), "✓ +100.0  [+100.0, +100.0]");
        shown<RobustnessDialog>()->exportTo(m_box / "results");
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(m_box / "results/manifest.json"), 60'000);
        QVERIFY(std::filesystem::file_size(m_box / "results/figure.pdf") > 0);

        choose("Enhanced", "none");
        QCOMPARE(shown<QTableView>("Conditions")->model()->index(0, 0).data(), "<i>ours</i> (base)");
    }

    void aWorkerThatFailsIsNotAttached() {
        trigger("Attach");
        fill("Name", "broken");
        fill("Command", "/usr/bin/python3 -c \"raise SystemExit('no weights here')\"");
        submit();
        QVERIFY(m_window->findChild<Banner*>()->text().contains("no weights here"));
        QCOMPARE(shown<QComboBox>("Base")->findText("broken", Qt::MatchStartsWith), -1);
    }
};

PARALENS_TEST(evaluation, EvaluationTest)

} // namespace paralens::test

#include "evaluation_test.moc"
