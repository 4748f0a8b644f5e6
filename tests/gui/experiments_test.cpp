#include "driver.h"
#include "inspection.h"
#include "support/registry.h"
#include "support/scenes.h"
#include "widgets/style/theme.h"
#include "widgets/training/curve_plot.h"
#include "widgets/training/training_dialog.h"
#include "workflows/rewrite_setup.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

namespace paralens::test {

/// A researcher sets up a grid, watches it, stops it, goes on, and reads the table. Each step follows the
/// last.
class ExperimentsTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Workbench m_workbench{m_engine, 0};
    std::unique_ptr<MainWindow> m_window;
    TrainingDialog* m_dialog = nullptr;

    template <class Widget>
    Widget* named(const QString& name) const {
        for (Widget* each : m_dialog->findChildren<Widget*>()) {
            if (each->accessibleName() == name || each->objectName() == name ||
                each->property("text") == name) {
                return each;
            }
        }
        throw std::runtime_error("nothing is called " + name.toStdString());
    }
    void toggle(const QString& list, const QString& item) const {
        auto* view = named<QListWidget>(list);
        view->setCurrentItem(view->findItems(item, Qt::MatchExactly).at(0));
        QTest::keyClick(view, Qt::Key_Space);
    }
    void press(const QString& button) const { QTest::mouseClick(named<QPushButton>(button), Qt::LeftButton); }
    bool says(const QString& text) const {
        return std::ranges::any_of(m_dialog->findChildren<QLabel*>(),
                                   [&](const QLabel* label) { return label->text().contains(text); });
    }
    void open() {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
        QTest::keyClick(m_window.get(), Qt::Key_E, Qt::ControlModifier);
        m_dialog = m_window->findChildren<TrainingDialog*>().value(0);
        QVERIFY(m_dialog != nullptr && settles(m_workbench));
    }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        theme::apply();
        const Scenes scenes(m_box, "scenes", 24);
        Progress progress;
        importInto(m_box / "project",
                   {.queryFiles = {scenes.queries}, .features = {{scenes.features}, "i3d", 1}}, progress);
        Workspace workspace(m_engine, m_box / "project");
        saveRewriteSetup(workspace, {{.preset = "grammar"}});
        m_window = std::make_unique<MainWindow>(m_workbench);
        m_window->show();
        m_window->openPaths({m_box / "project"});
        QVERIFY(settles(m_workbench));
        open();
    }

    void aWrongSettingIsNamedAndNothingStarts() {
        QTest::keyClicks(named<QLineEdit>("Settings"), "rank=3");
        press("Train");
        QVERIFY(says("\"rank\"") && !m_workbench.isTraining());
        named<QLineEdit>("Settings")->clear();
    }

    void theCurvesGrowAndTrainingStopsAndGoesOn() {
        toggle("Recipes", "best");
        QVERIFY(!named<QPushButton>("Train")->isEnabled());
        toggle("Recipes", "full");
        toggle("Recipes", "augment");
        QTest::keyClick(named<QSpinBox>("Seeds"), Qt::Key_Up);
        QTest::keyClicks(named<QLineEdit>("Settings"), "width=16 layers=1 tuned-layers=1 epochs=4");
        press("Train");
        const auto& validation = named<CurvePlot>("validation")->lines();
        QTRY_VERIFY_WITH_TIMEOUT(validation.size() >= 2, 120'000);
        press("Stop");
        QVERIFY(settles(m_workbench));
        QCOMPARE_LT(m_workbench.workspace()->project().runs().size(), 6U);

        press("Train");
        QVERIFY(settles(m_workbench));
        QVERIFY(says("not trained again"));
        QCOMPARE(validation.size(), 3U);
        QCOMPARE(validation[2].points.size(), 4U);
        QCOMPARE(validation[2].points.back().seeds, 2U);
        QCOMPARE_GE(named<CurvePlot>("losses")->lines().size(), 3U);
        QVERIFY(m_workbench.models() == (ModelPair{{"mmn-small", "base"}, ModelName{"mmn-small", "full"}}));
    }

    void theTableHasEveryRecipeAndMarksWhatIsQuoted() {
        m_dialog->close();
        QTRY_VERIFY(m_window->findChildren<TrainingDialog*>().empty());
        open();
        QCOMPARE(named<CurvePlot>("validation")->lines().size(), 3U);
        QTest::keyClick(named<QTabBar>("Results"), Qt::Key_Right);
        const QAbstractItemModel* table = named<QTableView>("Recipes")->model();
        QTRY_COMPARE_WITH_TIMEOUT(table->rowCount(), 3 + 2 + 2, 60'000);
        QCOMPARE(table->index(0, 0).data().toString(), "mmn-small (base), 2 seeds");
        QVERIFY(says("Test set “val"));
        QTest::keyClick(named<QCheckBox>("Quote the paper's figures"), Qt::Key_Space);
        QCOMPARE(table->index(7, 0).data().toString(), "quoted: MMN");
        inspect(*m_dialog, "recipes");
    }

    void aFigureOpensItsCasesWithItsOwnRecipe() {
        auto* view = named<QTableView>("Recipes");
        QCOMPARE(view->model()->index(3, 0).data().toString(), "mmn-small (augment), 2 seeds");
        view->setFocus();
        view->setCurrentIndex(view->model()->index(4, 1));
        QTest::keyClick(view, Qt::Key_Return);
        QVERIFY(!m_workbench.isTraining() && !m_dialog->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(
            m_workbench.probeState().result() != nullptr && m_workbench.query()->split == "val", 60'000);
        QVERIFY(m_workbench.models() ==
                (ModelPair{{"mmn-small", "base"}, ModelName{"mmn-small", "augment"}}));
        open();
    }

    void itExportsAndASavedGridIsFinishedAlready() {
        m_dialog->exportTo(m_box.folder("out"));
        QVERIFY(settles(m_workbench));
        for (const char* file : {"validation.pdf", "losses.pdf", "table.tex", "manifest.json"}) {
            QCOMPARE_GT(file_size(m_box / "out" / file), 200U);
        }
        toggle("Recipes", "best");
        toggle("Recipes", "base");
        QTest::keyClicks(named<QLineEdit>("Settings"), "width=16 layers=1 tuned-layers=1 epochs=4");
        m_dialog->saveGrid(m_box / "grid.json");
        m_dialog->runFile(m_box / "grid.json");
        QVERIFY(settles(m_workbench));
        QVERIFY(says("Runs trained: 0."));
    }

    void cleanupTestCase() { m_window.reset(); }
};

PARALENS_TEST(experiments, ExperimentsTest)

} // namespace paralens::test

#include "experiments_test.moc"
