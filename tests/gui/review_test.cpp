#include "gui/annotator.h"
#include "gui/driver.h"
#include "inspection.h"
#include "support/registry.h"
#include "support/sandbox.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/player/player.h"
#include "widgets/style/banner.h"
#include "widgets/style/theme.h"
#include "workflows/evaluation/test_sets.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace paralens::test {

/// The annotator's day, in order, on the default models.
class ReviewTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Workbench m_workbench{m_engine, 0};
    MainWindow m_main{m_workbench};
    QPointer<ReviewWindow> m_review;
    ReviewItem m_accepted;
    ReviewItem m_rejected;

    static ReviewWindow* reviewOf(const QString& title) {
        const QWidgetList all = QApplication::topLevelWidgets();
        const auto found = std::ranges::find_if(all, [&](const QWidget* each) {
            return each->isVisible() && each->windowTitle().contains(title);
        });
        return found != all.end() ? qobject_cast<ReviewWindow*>(*found) : nullptr;
    }
    Annotator lead() { return {*m_review}; }
    void openReview() {
        m_main.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_main));
        QTest::keyClick(&m_main, Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
        m_review = reviewOf("Review of project");
        QVERIFY(m_review);
        new QAbstractItemModelTester(&m_review->queue(), m_review);
        lead().settle();
    }

private Q_SLOTS:
    void initTestCase() {
        REQUIRE_DEFAULT_MODELS();
        theme::apply();
        m_box.makeColourDataset();
        const auto queries = m_box.write("day.csv",
                                         "video,start,end,split,text\n"
                                         "first,4,6,test,A woman opens the red door.\n"
                                         "second,0,3,test,A man puts a cup on the table.\n"
                                         "lost,1,2,test,A dog chases a ball in the garden.\n");
        m_workbench.import({.videos = {m_box / "videos"}, .queryFiles = {queries}}, m_box / "project");
        QVERIFY(settles(m_workbench));
        m_main.show();
        m_main.findChild<QDialog*>()->close(); // it says that a video is missing
    }

    void init() {
        QVERIFY(m_review ||
                QTest::currentTestFunction() == QString("givesANameReadsTheGuidelinesAndFillsTheQueue"));
    }

    void givesANameReadsTheGuidelinesAndFillsTheQueue() {
        openReview();
        QVERIFY(m_review);
        QVERIFY(
            lead().find<QPlainTextEdit>("guidelines")->toPlainText().contains("A negative must be false"));
        lead().type("Lead");
        inspect(*m_review, "review-welcome");
        lead().click("Edit the guidelines");
        lead().type("Mind the colours.");
        lead().click("Start");
        QVERIFY(lead().find<QDialog>() != nullptr);
        inspect(*lead().find<QDialog>(), "review-gather");
        lead().press(Qt::Key_Return);
        QVERIFY(m_review->session().tally().total(Queue::Main) > 20);
        QCOMPARE(lead().label("original"), "A woman opens the red door.");
        QVERIFY(lead().label("text").contains("underline"));
        QVERIFY(lead().label("question").contains("keep the meaning"));
        const Player* player = lead().find<Player>();
        QTRY_VERIFY(!player->image().isNull() && player->image().pixelColor(5, 5).red() > 200 &&
                    player->isPlaying());
    }

    void decidesSkipsAndUndoesWithOneKeyEach() {
        m_accepted = lead().item();
        lead().press(Qt::Key_A);
        m_rejected = lead().item();
        lead().press(Qt::Key_3);
        const ReviewItem skipped = lead().item();
        lead().press(Qt::Key_S);
        const ReviewItem undone = lead().item();
        lead().click("Other…");
        lead().type("too long");
        lead().press(Qt::Key_Return);
        QCOMPARE(lead().voteOnDisk(undone).value().note, "too long");
        lead().press(Qt::Key_Z);
        QVERIFY(lead().item() == undone && !lead().voteOnDisk(undone));
        QVERIFY(lead().voteOnDisk(m_accepted).value().verdict == Verdict::Accept);
        QVERIFY(lead().voteOnDisk(m_rejected).value().reason == Reason::Ungrammatical);
        QVERIFY(lead().label("progress").startsWith("2 of "));

        inspect(*m_review, "review");
        lead().click("Skipped · 1");
        QVERIFY(lead().item() == skipped);
        lead().click("Yes, accept");
        QVERIFY(m_review->queue().current() == nullptr);
        lead().press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(lead().item() == undone);
    }

    void editsRelabelsAndWrites() {
        const ReviewItem old = lead().item();
        lead().press(Qt::Key_E);
        lead().type("A man <b>shuts</b> the red door.");
        inspect(*lead().find<QDialog>(), "review-edit");
        lead().press(Qt::Key_Return);
        QVERIFY(lead().voteOnDisk(old).value().reason == Reason::Edited);
        QVERIFY(lead().find<Banner>()->text().contains("The critics object"));
        lead().press(Qt::Key_Up);
        QVERIFY(lead().label("remarks").contains("new version") && lead().label("text").contains("&lt;"));
        lead().press(Qt::Key_Down);

        const ReviewItem negative = lead().item();
        QVERIFY(lead().label("question").contains("false of this clip"));
        const int rows = m_review->queue().rowCount();
        lead().press(Qt::Key_L);
        QVERIFY(lead().voteOnDisk({negative.queryId, ItemKind::Positive, negative.text}));
        lead().press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(m_review->queue().rowCount() == rows && lead().item() == negative);

        lead().press(Qt::Key_N);
        lead().type("A woman paints the red door.");
        lead().press(Qt::Key_Return);
        QVERIFY(lead().voteOnDisk({negative.queryId, ItemKind::Negative, "A woman paints the red door."}));
        QVERIFY(lead().label("last").contains("the critics pass it") && lead().item() == negative);
        QVERIFY(lead().label("pace").contains("min left"));
    }

    void actsInBulkOnASearchAndAudits() {
        lead().press(Qt::Key_F, Qt::ControlModifier);
        lead().type("DOG chases");
        lead().press(Qt::Key_Return);
        QTest::keyClick(lead().find<QComboBox>("Kind"), Qt::Key_End);
        QVERIFY(lead().label("question").contains("visible") && lead().find<Player>()->image().isNull());
        const int before = m_review->session().tally().decided(Queue::Main);
        lead().press(Qt::Key_B);
        auto* preview = lead().find<QTableView>("Preview");
        const QAbstractItemModelTester tester(preview->model());
        const int offered = preview->model()->rowCount();
        QCOMPARE(offered, m_review->queue().rowCount());
        preview->setFocus();
        lead().press(Qt::Key_Space);
        inspect(*lead().find<QDialog>(), "review-bulk");
        lead().click("Apply");
        QCOMPARE(m_review->session().tally().decided(Queue::Main), before + offered - 1);
        lead().press(Qt::Key_Z);
        QCOMPARE(m_review->session().tally().decided(Queue::Main), before);

        lead().press(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(lead().item().isAudit() && lead().find<QPlainTextEdit>("evidence") == nullptr);
        lead().press(Qt::Key_V);
        QVERIFY(
            lead().find<QPlainTextEdit>("evidence")->toPlainText().contains(lead().item().rejection.c_str()));
        lead().press(Qt::Key_V);
        lead().press(Qt::Key_1);
        QVERIFY(lead().label("progress").startsWith("1 of "));
    }

    void resumesAtTheSameItem() {
        lead().press(Qt::Key_End, Qt::ControlModifier);
        const ReviewItem last = lead().item();
        lead().press(Qt::Key_O);
        QCOMPARE(m_workbench.query()->id, last.queryId);
        QTest::keyClick(m_review, Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(!m_review);
        openReview();
        QVERIFY(lead().item() == last && m_review->queue().filter().queue == Queue::Audit);
    }

    void aColleagueReviewsAPackageBlind() {
        lead().press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        lead().type("Colleague");
        inspect(*lead().find<QDialog>(), "review-pack");
        lead().find<PathField>()->setPaths({m_box / "out"});
        lead().press(Qt::Key_Return);
        dropOn(m_main, {m_box / "out/Colleague.plreview"});
        const Annotator colleague{*reviewOf("Colleague.plreview")};
        colleague.settle();
        QCOMPARE(colleague.find<QPlainTextEdit>("guidelines")->toPlainText(), "Mind the colours.");
        QCOMPARE(colleague.find<QLineEdit>("Your name")->text(), "Colleague");
        colleague.press(Qt::Key_Return);
        QCOMPARE(colleague.item().text, m_accepted.text);
        const Player* player = colleague.find<Player>();
        QTRY_VERIFY(!player->image().isNull() && player->image().pixelColor(5, 5).red() > 200);
        colleague.press(Qt::Key_A);
        colleague.press(Qt::Key_A);
        colleague.press(Qt::Key_A);
        colleague.press(Qt::Key_E);
        colleague.type("The red door is opened by a lady.");
        colleague.press(Qt::Key_Return);
        colleague.press(Qt::Key_J);
        QVERIFY(colleague.label("remarks").contains("once your votes are merged"));
        colleague.press(Qt::Key_E, Qt::ControlModifier);
        colleague.type((m_box / "back").c_str());
        colleague.press(Qt::Key_Return);
        QVERIFY(exists(m_box / "back.plvotes"));
        colleague.window.close();
    }

    void theLeadMergesSettlesAndFreezes() {
        for (const char* expected : {"new or changed: 5", "new or changed: 0"}) {
            dropOn(m_main, {m_box / "back.plvotes"});
            lead().settle();
            QVERIFY2(lead().find<Banner>()->text().contains(expected),
                     qPrintable(lead().find<Banner>()->text()));
        }
        QVERIFY(std::ranges::none_of(m_review->session().ledger().entries(), &Ledger::Entry::awaitsCritics));
        lead().press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(lead().label("headline"), "Raw agreement 75.0% · Krippendorff's alpha 0.53");
        QCOMPARE(lead().find<QTableView>("Pairs")->model()->index(0, 2).data(), "0.50");
        inspect(*lead().find<QDialog>(), "review-agreement");
        lead().click("Settle the disputes");
        QCOMPARE(lead().item().text, m_rejected.text);
        lead().press(Qt::Key_A);
        QCOMPARE(lead().label("progress"), "1 of 1 settled");
        lead().press(Qt::Key_J);
        const QString votes = lead().find<QPlainTextEdit>("evidence")->toPlainText();
        QVERIFY2(
            votes.startsWith("Colleague: accepted\nLead: rejected (bad grammar)\nSettled by Lead: accepted"),
            qPrintable(votes));

        Progress progress;
        const TestSet set =
            freezeTestSet(*m_workbench.workspace(), {.name = "checked", .onlyApproved = true}, progress);
        QCOMPARE(set.wordings.size() - set.queries.size(), 6U);
    }
};

PARALENS_TEST(review, ReviewTest)

} // namespace paralens::test

#include "review_test.moc"
