#include "domain/text.h"
#include "gui/annotator.h"
#include "store/detail/database.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "widgets/player/player.h"
#include "widgets/style/banner.h"
#include "widgets/style/theme.h"
#include "workflows/import.h"
#include "workflows/workspace.h"

#include <QElapsedTimer>

namespace paralens::test {

/// 200,000 items with a vote each. The first come two to a query, so that the clip changes often. It needs no
/// model.
class ReviewLoadTest : public QObject {
    Q_OBJECT

    static constexpr int kQueries = 20'000;
    static constexpr int kItems = 200'000;

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    std::unique_ptr<ReviewWindow> m_window;

    /// From the key until the next item is painted, with a frame of its clip.
    double millisecondsFor(Qt::Key key) {
        const Ledger::Entry* before = m_window->queue().current();
        const Player* player = m_window->findChild<Player*>();
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(QApplication::focusWidget(), key);
        while ((m_window->queue().current() == before || player->image().isNull()) &&
               timer.elapsed() < 30'000) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QCoreApplication::processEvents();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    }

private Q_SLOTS:
    void initTestCase() {
        theme::apply();
        m_box.makeColourDataset();
        std::string table = "video,start,end,text\n";
        for (int query = 0; query < kQueries; ++query) {
            table +=
                concat(query % 2 == 0 ? "first" : "second", ",4,6,a person opens door number ", query, '\n');
        }
        Progress progress;
        importInto(m_box / "large",
                   {.videos = {m_box / "videos"}, .queryFiles = {m_box.write("large.csv", table)}}, progress);
        const auto workspace = std::make_shared<Workspace>(m_engine, m_box / "large");
        const std::vector<Query> queries = workspace->project().queries();
        std::vector<ReviewItem> items(kItems);
        std::vector<Decision> decisions(kItems);
        for (int index = 0; index < kItems; ++index) {
            const Query& query = queries[index < 100 ? index / 2 : 50 + index % (kQueries - 50)];
            items[index] = {query.id, ItemKind::Positive, concat("somebody opens a door, wording ", index)};
            decisions[index] = {index, items[index].id(), "Other", {}, {}, {}, index, index};
        }
        ProjectReview::save(workspace->project(), items, decisions);
        QElapsedTimer timer;
        timer.start();
        m_window = std::make_unique<ReviewWindow>(workspace, 0);
        m_window->resize(1366, 728);
        m_window->show();
        const Annotator annotator{*m_window};
        annotator.settle();
        qInfo("opening: %lld ms", timer.elapsed());
        annotator.type("Lead");
        annotator.press(Qt::Key_Return);
        QCOMPARE(annotator.label("progress"), "0 of " + QLocale().toString(kItems) + " decided");
        QCOMPARE(m_window->size(), QSize(1366, 728));
    }

    void theNextItemIsReadyAtOnce() {
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Z}) {
            std::vector<double> times(40);
            for (double& time : times) {
                QTest::qWait(50);
                time = millisecondsFor(key);
            }
            std::ranges::sort(times);
            qInfo("%c: median %.1f ms, slowest %.1f ms", key, times[times.size() / 2], times.back());
            // The aim is 50 ms. This bound holds on a busy machine too.
            QVERIFY(times[times.size() / 2] < 250);
        }
        QCOMPARE(m_window->queue().currentRow(), 0);
    }

    void theWholeListIsDecidedAndUndoneAtOnce() {
        const Annotator annotator{*m_window};
        const auto timed = [](const char* what, const std::function<void()>& action) {
            QElapsedTimer timer;
            timer.start();
            action();
            qInfo("%s: %lld ms", what, timer.elapsed());
        };
        annotator.press(Qt::Key_B);
        timed("preview", [&] { annotator.press(Qt::Key_Down); });
        timed("bulk", [&] { annotator.click("Apply"); });
        QCOMPARE(m_window->session().tally().decided(Queue::Main), kItems);
        timed("undo", [&] { annotator.press(Qt::Key_Z); });
        QCOMPARE(m_window->session().tally().decided(Queue::Main), 0);
    }

    void aSearchNarrowsTheList() {
        QElapsedTimer timer;
        timer.start();
        m_window->queue().setFilter({.text = "Wording 19999"});
        qInfo("search: %lld ms", timer.elapsed());
        QCOMPARE(m_window->queue().rowCount(), 11);
    }

    void aDecisionThatCannotBeSavedDoesNotShowAsMade() {
        Database(m_box / "large/project.sqlite")
            .runScript(
                "CREATE TRIGGER full BEFORE INSERT ON decisions BEGIN SELECT raise(ABORT, 'disk full'); END");
        const Annotator annotator{*m_window};
        const ReviewItem before = annotator.item();
        annotator.press(Qt::Key_A);
        QVERIFY(annotator.item() == before && annotator.label("progress").startsWith("0 of"));
        QVERIFY(annotator.find<Banner>()->text().contains("not saved"));
    }
};

PARALENS_TEST(review_load, ReviewLoadTest)

} // namespace paralens::test

#include "review_load_test.moc"
