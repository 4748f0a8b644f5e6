#include "language/critics/sifting.h"
#include "review/critic.h"
#include "review/queue.h"
#include "review/sampling.h"
#include "support/registry.h"
#include "unit/review/ledgers.h"

#include <QTest>

namespace paralens::test {

class LedgerTest : public QObject {
    Q_OBJECT

    static Standing standingOf(const Ledger& ledger, const ReviewItem& item) {
        return ledger.find(item.id())->ballot().standing();
    }

private Q_SLOTS:
    void undoGoesBackOneActionAtATime() {
        Ledger ledger = ledgerOf({"s..", "..y"});
        ReviewAction bulk(ledger, "reviewer 0");
        bulk.decide(numberedItem(0).id(), Verdict::Accept);
        bulk.decide(numberedItem(1).id(), Verdict::Accept);
        ledger.apply(bulk.change());
        QVERIFY(stationOf(ledger.entries()[0], Queue::Skipped, "reviewer 0") == Station::Absent);
        ledger.apply(undoOf(ledger, "reviewer 0"));
        QVERIFY(stationOf(ledger.entries()[0], Queue::Skipped, "reviewer 0") == Station::Open);
        QVERIFY(stationOf(ledger.entries()[1], Queue::Main, "reviewer 0") == Station::Open);
        ledger.apply(undoOf(ledger, "reviewer 0"));
        QVERIFY(undoOf(ledger, "reviewer 0").decisions.empty());
        QVERIFY(standingOf(ledger, numberedItem(2)) == Standing::Approved);
        ledger.apply(bulk.change()); // an older copy of the log brings nothing back
        QVERIFY(standingOf(ledger, numberedItem(1)) == Standing::Open);
    }

    void anEditIsANewVersionWithNobodyElsesVote() {
        Ledger ledger = ledgerOf({"y."});
        const ReviewItem version = editedTo(numberedItem(0), "better");
        ReviewAction action(ledger, "editor");
        action.write(version);
        ledger.apply(action.change());
        const Ledger::Entry& entry = *ledger.find(version.id());
        QVERIFY(entry.awaitsCritics());
        QVERIFY(entry.rank < ledger.entries()[1].rank);
        QVERIFY(stationOf(entry, Queue::Main, "reviewer 0") == Station::Open);
        QVERIFY(standingOf(ledger, numberedItem(0)) == Standing::Disputed);
        ledger.apply(undoOf(ledger, "editor"));
        QVERIFY(!entry.isLive());
        QVERIFY(standingOf(ledger, numberedItem(0)) == Standing::Approved);
    }

    void aLaterDecisionWinsThoughAClockWasAhead() {
        Ledger ledger = ledgerOf({"."});
        const std::int64_t farAhead = 1LL << 45;
        ledger.apply({{},
                      {{1, numberedItem(0).id(), "a", Verdict::Reject, {}, {}, 1, farAhead},
                       {2, numberedItem(0).id(), "b", Verdict::Reject, {}, {}, 2, farAhead, true}}});
        vote(ledger, "a", numberedItem(0), Verdict::Accept);
        vote(ledger, "c", numberedItem(0), Verdict::Accept, {}, ReviewAction::Role::Ruling);
        QVERIFY(ledger.entries()[0].ballot().voteOf("a")->verdict == Verdict::Accept);
        QVERIFY(standingOf(ledger, numberedItem(0)) == Standing::Approved);
    }

    void paceLeavesOutBreaks() {
        Ledger ledger = ledgerOf({"."});
        for (const std::int64_t second : {0, 4, 8, 3600, 3604}) {
            ledger.apply({{}, {{second, numberedItem(0).id(), "a", {}, {}, {}, second, second * 1000}}});
        }
        QVERIFY(!ledger.secondsPerAction("a"));
        ledger.apply({{}, {{1, numberedItem(0).id(), "a", {}, {}, {}, 1, 3'612'000}}});
        QCOMPARE(*ledger.secondsPerAction("a"), 5.0);
        QCOMPARE(ledger.spellingOf(" A "), "a");
    }

    void eachObjectionOfTheSiftIsTracedToItsCritic() {
        const auto positive = [](const char* text, double entailment) {
            return Variant{
                .text = text, .kind = VariantKind::Positive, .parent = 0, .entailment = entailment};
        };
        VariantSet set{{{"anchor"},
                        positive("a", 0.1),
                        positive("b", 1),
                        positive("c", 1),
                        positive("d", 1),
                        positive("e f", 1),
                        positive("e f", 0.9),
                        positive("g", 1),
                        {.text = "h", .kind = VariantKind::Negative, .parent = 0, .entailment = 1}}};
        set.variants[2].treeDistance = 0;
        set.variants[3].fluencyLoss = 99;
        set.variants[4].fault = "loses or adds a number";
        set.attributes = {{.text = "i", .contradiction = 1}, {.text = "j", .fault = "too vague to look for"}};
        sift(set, {.positives = 1});
        std::vector<std::optional<Critic>> found;
        std::ranges::transform(set.variants, std::back_inserter(found),
                               [](const Variant& each) { return criticOf(itemOf("q", each)); });
        std::ranges::transform(set.attributes, std::back_inserter(found),
                               [](const Attribute& each) { return criticOf(itemOf("q", each)); });
        using enum Critic;
        QVERIFY(!set.variants[7].kept());
        QVERIFY((found == std::vector<std::optional<Critic>>{std::nullopt, Meaning, Form, Fluency, Content,
                                                             std::nullopt, Diversity, std::nullopt, Falsity,
                                                             AttributeTruth, Visibility}));
    }

    void theAuditHearsEveryCritic() {
        std::vector<ReviewItem> rejected(100);
        for (std::size_t number = 0; number < rejected.size(); ++number) {
            rejected[number] = numberedItem(number);
            rejected[number].rejection = number < 2 ? "O2" : number < 50 ? "O1" : "passed, but";
        }
        const std::vector<ReviewItem> sample = auditSample(rejected, 10, 0);
        QCOMPARE(std::ranges::count(sample, "O2", &ReviewItem::rejection), 2);
        QCOMPARE(std::ranges::count(sample, "O1", &ReviewItem::rejection), 8);
        QVERIFY(sample == auditSample(rejected, 10, 0) && sample != auditSample(rejected, 10, 1));
    }

    void sharesCoverAllAndOverlapAsAsked() {
        const std::vector<std::string> ids{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
        const auto shares = shareOut(ids, 2, 0.3);
        QCOMPARE(joined(shares[0], ""), "abcdfhj");
        QCOMPARE(joined(shares[1], ""), "abcegi");
    }
};

PARALENS_TEST(ledger, LedgerTest)

} // namespace paralens::test

#include "ledger_test.moc"
