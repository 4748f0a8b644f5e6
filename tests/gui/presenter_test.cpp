#include "driver.h"
#include "files/files.h"
#include "formats/zip_archive.h"
#include "inspection.h"
#include "support/clips.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "user.h"
#include "widgets/demo/presentation_window.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/player/player.h"
#include "widgets/results/standing_bar.h"
#include "widgets/style/theme.h"

#include <QCheckBox>
#include <QListView>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QTreeView>

namespace paralens::test {

/// The presenter's day, from saving cases to a bundle on a laptop that has nothing else. Each step goes on
/// from the one before.
class PresenterTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Engine m_laptop{chooseCompute(Device::Cpu), ModelLibrary(m_box.folder("no models"))};
    Workbench m_workbench{m_engine, 0};
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<PresentationWindow> m_own;
    User m_user{[this] {
        return m_workbench.isIdle() &&
               std::ranges::all_of(QApplication::topLevelWidgets(), [](QWidget* each) {
                   auto* presentation = qobject_cast<PresentationWindow*>(each);
                   return presentation == nullptr || presentation->session().isIdle();
               });
    }};

    static const ProbeResult& shown() { return *User::see<PresentationWindow>()->session().state().result(); }
    static QByteArray bytesOf(const std::filesystem::path& file) {
        QFile source(file);
        return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray();
    }
    /// Of every file, by its path.
    static std::map<std::string, std::string> contentsOf(const std::filesystem::path& folder) {
        std::map<std::string, std::string> digests;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
            if (entry.is_regular_file() && !entry.path().string().ends_with("-shm")) {
                digests[entry.path()] = digestOf(bytesOf(entry.path()).toStdString());
            }
        }
        return digests;
    }
    void addToTour(const QString& query, const QString& note) {
        m_user.press(QKeySequence("Alt+1"));
        auto* library = User::see<QTreeView>("Videos and queries");
        const QAbstractItemModel* model = library->model();
        m_user.click(
            library,
            model->match(model->index(0, 0), Qt::DisplayRole, query, 1, Qt::MatchRecursive).value(0));
        m_user.press(QKeySequence("Ctrl+2"));
        m_user.press(Qt::Key_Down);
        m_user.press(QKeySequence("Ctrl+D"));
        QTest::keyClicks(QApplication::focusWidget(), note);
    }
    void open(const std::filesystem::path& bundle, Engine& engine) {
        m_own = std::make_unique<PresentationWindow>(
            engine, 0, [bundle](Progress& progress) { return openBundle(bundle, progress); });
        m_own->showFullScreen();
        m_user.settle();
    }
    void type(const QString& sentence) {
        m_user.press(QKeySequence("Ctrl+L"));
        QTest::keyClicks(QApplication::focusWidget(), sentence);
        m_user.press(Qt::Key_Return);
        m_user.press(Qt::Key_Escape);
    }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        theme::apply();
        const std::filesystem::path videos = m_box.folder("secret-lab");
        makeColourClip(videos, "secret-one.mp4", {{"red", 1}, {"blue", 1}});
        makeColourClip(videos, "secret-two.mp4", {{"black", 3}, {"green", 3}, {"yellow", 3}});
        m_window = std::make_unique<MainWindow>(m_workbench);
        m_window->show();
        dropOn(*m_window, {videos, m_box.write("queries.csv",
                                               "id,video,start,end,split,text\n"
                                               "secret1,secret-one,0,1,train,A man paints a red wall.\n"
                                               "secret2,secret-two,3,6,test,The screen is green.\n"
                                               "secret3,secret-two,6,9,test,The screen is yellow.\n")});
        m_user.settle();
        dropOn(*m_window, {m_box.write("secret-rewrites.csv",
                                       "query,variant\nThe screen is green.,All is green.\nThe screen is "
                                       "yellow.,All is yellow.\n")});
        m_user.settle();
        m_user.press(QKeySequence("Ctrl+T"));
        m_user.press(Qt::Key_Escape);
    }

    void casesAreSavedInOrderWithNotes() {
        addToTour("The screen is yellow.", "Then <script>alert(1)</script> this.");
        addToTour("A man paints a red wall.", "Dropped.");
        addToTour("The screen is green.", "First this.");
        m_user.press(QKeySequence("Alt+3"));
        for (const char* keys : {"Alt+Up", "Alt+Up", "Del", "Ctrl+Z"}) {
            m_user.press(QKeySequence(keys));
        }
        auto* stops = User::see<QListView>("The tour's cases");
        m_user.click(stops, stops->model()->index(2, 0));
        QCOMPARE(m_workbench.query()->text, "A man paints a red wall.");
        QCOMPARE(m_workbench.probeState().tagOf(m_workbench.probeState().selected()), "P1");
        inspect(*m_window, "tour");
        m_user.press(Qt::Key_Delete);
        const Tour tour = tourNamed(m_workbench.projectFolder(), {});
        QCOMPARE(tour.stops.size(), 2U);
        QCOMPARE(tour.stops[0].note, "First this.");
        QCOMPARE(tour.stops[1].text, "The screen is yellow.");
    }

    void theAudienceNeverChangesTheProject() {
        m_user.press(Qt::Key_F5);
        QVERIFY(!m_window->isVisible() && User::reads("Cached") && User::reads("First this."));
        const auto before = contentsOf(m_workbench.projectFolder());
        const Span cached = shown().enhanced->outcomes.at(0).grounding->span;
        m_user.press(Qt::Key_L);
        QVERIFY(User::reads("Live") && shown().hasTrueSpan());
        QCOMPARE(shown().enhanced->outcomes.at(0).grounding->span, cached);

        type("A plain green screen.");
        QVERIFY(!shown().base.outcomes.at(0).isWeak && !shown().videoSeen);
        type("A dog catches a frisbee on the beach.");
        QVERIFY(shown().base.outcomes.at(0).isWeak && User::reads("Weak evidence"));
        inspect(*User::see<PresentationWindow>(), "weak");
        dropOn(*User::see<PresentationWindow>(), {makeClip(m_box.folder("phone"), "rot90.mp4")});
        m_user.settle();
        type("a red screen");
        QCOMPARE(shown().base.outcomes.at(0).grounding->span, (Span{4, 6}));
        QVERIFY(contentsOf(m_workbench.projectFolder()) == before);
        m_user.press(Qt::Key_Escape);
        QVERIFY(m_window->isVisible() && theme::px(100) == 100);
    }

    void theBundleAndTheReportHoldNoNameOrPath() {
        m_user.press(QKeySequence("Ctrl+B"));
        m_user.fill("File", QString::fromStdString(m_box / "talk"));
        inspect(*User::see<FormDialog>(), "bundle");
        m_user.press(Qt::Key_Return);
        QVERIFY(User::reads("run live only on a computer that has"));
        m_user.press(QKeySequence("Ctrl+H"));
        m_user.fill("File", QString::fromStdString(m_box / "report.html"));
        m_user.press(Qt::Key_Return);

        const QByteArray report = bytesOf(m_box / "report.html");
        QVERIFY(report.contains("Then &lt;script&gt;") && report.contains("<video") &&
                !report.contains("http:"));
        QVERIFY(report.contains("A video is far longer"));
        for (const QByteArray& bytes :
             {report, bytesOf(m_box / "talk.pldemo"),
              QByteArray::fromStdString(ZipReader(m_box / "talk.pldemo").text("demo.json"))}) {
            QVERIFY(!bytes.contains("secret") && !bytes.contains((m_box / "").c_str()));
        }
        if (qEnvironmentVariableIsSet("PARALENS_LONG_TESTS")) {
            m_user.press(QKeySequence("Ctrl+B"));
            m_user.fill("File", QString::fromStdString(m_box / "whole.pldemo"));
            QTest::keyClick(User::see<QCheckBox>(), Qt::Key_Space);
            m_user.press(Qt::Key_Return);
        }
    }

    void theBundleOpensWhereThereIsNothingElse() {
        m_window->hide();
        std::filesystem::remove_all(m_box / "secret-lab");
        std::filesystem::rename(m_box / "talk.pldemo", m_box.folder("a stick") / "moved.pldemo");
        open(m_box / "a stick/moved.pldemo", m_laptop);
        QCOMPARE(shown().query.text, "The screen is green.");
        QVERIFY(User::reads("Cached cases only") && User::reads("chosen by the presenter"));
        QTRY_VERIFY_WITH_TIMEOUT(!User::see<Player>()->image().isNull() &&
                                     User::see<Player>()->image().pixelColor(5, 90).green() > 100,
                                 30'000);
        inspect(*m_own, "presentation");
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_1}) {
            m_user.press(key);
            inspect(*m_own, "presentation-" + QKeySequence(key).toString());
        }
        m_user.press(Qt::Key_PageDown);
        QVERIFY(User::reads("Then <script>"));
        type("a dog");
        QCOMPARE(shown().query.text, "The screen is yellow.");
        m_user.click("Run live");
        QVERIFY(User::reads("neither in the bundle nor on this computer"));
        QVERIFY(std::filesystem::is_empty(m_box / "no models"));
    }

    void theReviewerAsksWhetherItIsCherryPicked() {
        m_user.press(Qt::Key_R);
        QVERIFY(User::reads("of 2 drawn at random"));
        QVERIFY(User::see<StandingBar>()->accessibleName().contains("Of the other cases"));
        m_user.press(Qt::Key_W);
        QVERIFY(User::reads("worse on no case") || User::reads("Regression 1"));
        m_user.press(Qt::Key_T);
        QVERIFY(User::reads("too few videos to judge"));
        inspect(*m_own, "presentation-table");
        m_user.press(Qt::Key_I);
        const QString text = User::see<QTextBrowser>("What ran")->toPlainText();
        QVERIFY(text.contains("none of the paper's base models") && text.contains("opposite sign"));
        inspect(*m_own, "presentation-what-ran");
        m_user.press(Qt::Key_PageUp);
        QVERIFY(User::reads("Case 2 of 2, chosen"));
        m_own->close();
    }

    void withTheNetworksAtHandItRunsLive_data() {
        QTest::addColumn<bool>("areInBundle");
        QTest::newRow("on the computer") << false;
        if (qEnvironmentVariableIsSet("PARALENS_LONG_TESTS")) {
            QTest::newRow("in the bundle") << true;
        }
    }
    void withTheNetworksAtHandItRunsLive() {
        const QFETCH(bool, areInBundle);
        open(m_box / (areInBundle ? "whole.pldemo" : "a stick/moved.pldemo"),
             areInBundle ? m_laptop : m_engine);
        type("A plain yellow screen.");
        QVERIFY(User::reads("Live") && shown().enhanced->run() != nullptr);
        QCOMPARE(shown().enhanced->outcomes.at(0).grounding->span, (Span{6, 9}));
        m_own->close();
    }

    void cleanupTestCase() {
        m_own.reset();
        m_window.reset();
    }
};

PARALENS_TEST(presenter, PresenterTest)

} // namespace paralens::test

#include "presenter_test.moc"
