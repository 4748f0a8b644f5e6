#include "workflows/engine/compute_queue.h"

#include "domain/error.h"
#include "support/registry.h"

#include <QTest>

namespace paralens::test {

class ComputeQueueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTypedQueryKeepsTheQueueBetweenItsBatches() {
        ComputeQueue queue;
        const Progress typed({}, Priority::Interactive);
        std::string order;
        QVERIFY(!queue.hasHeldBackground());
        ComputeQueue::Foreground hold = queue.holdBackground();
        QVERIFY(queue.hasHeldBackground());
        std::thread background([&] { queue.run(Progress(), [&] { order += 'b'; }); });
        for (int batch = 0; batch < 3; ++batch) {
            QTest::qSleep(10);
            queue.run(typed, [&] { order += 't'; });
        }
        hold.reset();
        background.join();
        QCOMPARE(order, "tttb");
    }

    void errorsAndCancellingReachTheCaller() {
        ComputeQueue queue;
        Progress progress;
        QVERIFY_THROWS_EXCEPTION(Error, queue.run(progress, [] { throw Error("work", "fails"); }));
        QCOMPARE(queue.run(progress, [] { return 7; }), 7);
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, queue.run(progress, [] {}));
    }
};

PARALENS_TEST(compute_queue, ComputeQueueTest)

} // namespace paralens::test

#include "compute_queue_test.moc"
