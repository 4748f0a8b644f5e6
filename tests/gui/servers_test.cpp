#include "driver.h"
#include "inspection.h"
#include "support/registry.h"
#include "support/scenes.h"
#include "widgets/servers/job_dialog.h"
#include "widgets/servers/servers_menu.h"
#include "widgets/style/banner.h"
#include "widgets/style/theme.h"
#include "workflows/jobs/shard.h"

#include <QCheckBox>
#include <QLineEdit>

namespace paralens::test {

/// A researcher packs a grid, has it run elsewhere, and drops the results on the window.
class ServersTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Progress m_progress;

private Q_SLOTS:
    void aGridIsPackedAndItsResultsAreDropped() {
        REQUIRE_DEFAULT_MODELS();
        const Scenes scenes(m_box, "scenes");
        importInto(m_box / "p", {.queryFiles = {scenes.queries}, .features = {{scenes.features}, "i3d", 1}},
                   m_progress);
        theme::apply();
        Workbench workbench(m_engine, 0);
        MainWindow window(workbench);
        QAction* pack = window.findChild<ServersMenu*>()->actions().front();
        QVERIFY(!pack->isEnabled());
        window.openPaths({m_box / "p"});
        window.show();
        QVERIFY(settles(workbench));

        pack->trigger();
        auto* dialog = window.findChild<JobDialog*>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        inspect(*dialog, "pack-job");
        for (QCheckBox* tick : dialog->findChildren<QCheckBox*>(Qt::FindDirectChildrenOnly)) {
            if (tick->text().startsWith("&Train") != tick->isChecked()) {
                QTest::keyClick(tick, Qt::Key_Space);
            }
        }
        for (QLineEdit* line : dialog->findChildren<QLineEdit*>()) {
            if (line->accessibleName() == "Settings") {
                QTest::keyClicks(line, "width=16 layers=1 clips=8 tuned-layers=1 epochs=1");
            }
        }
        QTest::keyClick(dialog, Qt::Key_Return);
        QVERIFY(settles(workbench));
        const auto* banner = window.findChild<Banner*>();
        QVERIFY2(
            banner->text().contains("Trainings: 2") && banner->text().contains("paralens submit p-job-1"),
            qPrintable(banner->text()));

        const auto dropJob = [&] {
            dropOn(window, {m_box / "p-job-1"});
            QTest::qWait(50);
            return settles(workbench) ? banner->text() : "";
        };
        QVERIFY(dropJob().contains("holds no result"));
        QCOMPARE(runShard(m_engine, JobFolder(m_box / "p-job-1"), {}, {}, m_progress).failures.size(), 0U);
        QVERIFY(dropJob().contains("Trainings: 2"));
        QCOMPARE(workbench.models().enhanced.value().model, "mmn-small");
        QVERIFY(dropJob().contains("nothing new"));
    }
};

PARALENS_TEST(servers, ServersTest)

} // namespace paralens::test

#include "servers_test.moc"
