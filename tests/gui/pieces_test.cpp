#include "support/registry.h"
#include "widgets/items/variant_model.h"
#include "widgets/state/job_runner.h"
#include "widgets/style/theme.h"
#include "widgets/views/time_scale.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QTextDocument>

namespace paralens::test {

class PiecesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLateResultIsNeverDelivered() {
        JobRunner runner(Priority::Interactive);
        QSemaphore handedOver;
        QString shown;
        runner.enqueue([&](Progress&, const JobRunner::Deliver& deliver) {
            deliver([&] { shown += "old"; });
            handedOver.release();
        });
        handedOver.acquire();
        runner.cancelAll();
        runner.enqueue(
            [&](Progress&, const JobRunner::Deliver& deliver) { deliver([&] { shown += "new"; }); });
        QTRY_VERIFY(!runner.isBusy());
        QCOMPARE(shown, "new");
    }

    void aWaitingWriteOutlivesItsRunner() {
        QStringList ran;
        {
            JobRunner runner(Priority::Interactive);
            runner.enqueue([](Progress& progress, const JobRunner::Deliver&) {
                while (!progress.isCancelled()) {
                    QThread::msleep(1);
                }
            });
            runner.enqueueWrite([&](Progress&, const JobRunner::Deliver&) { ran += "write"; });
        }
        QVERIFY(ran.contains("write"));
    }

    void aDeliveryThatThrowsIsAFailure() {
        JobRunner runner(Priority::Interactive);
        const QSignalSpy failures(&runner, &JobRunner::failed);
        runner.enqueue([](Progress&, const JobRunner::Deliver& deliver) {
            deliver([] { throw std::runtime_error("no"); });
        });
        QTRY_VERIFY(!runner.isBusy());
        QCOMPARE(failures.size(), 1);
    }

    void aSlowJobShowsProgressAndStopsWhenCancelled() {
        JobRunner runner(Priority::Background);
        const QSignalSpy reports(&runner, &JobRunner::progressed);
        const QSignalSpy failures(&runner, &JobRunner::failed);
        runner.enqueue([](Progress& progress, const JobRunner::Deliver&) {
            for (int step = 0; step < 6000; ++step) {
                progress.report("Thinking", step, 6000);
                QTest::qSleep(10);
            }
        });
        QTRY_VERIFY(reports.size() > 1);
        runner.cancelAll();
        runner.enqueue(
            [](Progress&, const JobRunner::Deliver&) { throw std::runtime_error("the next job ran"); });
        QTRY_COMPARE(failures.size(), 1);
        QCOMPARE(failures.first().first(), "the next job ran");
    }

    void aDiffMarksWhatChanged() {
        using Kind = DiffRun::Kind;
        QVERIFY(diffRuns("A man opens it.", "A man shuts it.", true) ==
                (std::vector<DiffRun>{
                    {"A man "}, {"opens", Kind::Removed}, {" "}, {"shuts", Kind::Added}, {" it."}}));
        QVERIFY(diffRuns("turn it on", "turn it off", false) ==
                (std::vector<DiffRun>{{"turn it "}, {"off", Kind::Added}}));
    }

    void timeMapsToPixelsAndBack() {
        const TimeScale scale{100, 600, 720};
        QCOMPARE(scale.xOf(660), 650.0);
        QCOMPARE(scale.secondsAt(650), 660.0);
        QCOMPARE(scale.secondsAt(0), 0.0);
        QCOMPARE(scale.tickSeconds(56), 120.0);
    }

    void markupInAToolTipStaysText() {
        QTextDocument shown;
        shown.setHtml(theme::toolTipOf("<b>bold</b> & <img src=x>"));
        QCOMPARE(shown.toPlainText(), "<b>bold</b> & <img src=x>");
    }
};

PARALENS_TEST(pieces, PiecesTest)

} // namespace paralens::test

#include "pieces_test.moc"
