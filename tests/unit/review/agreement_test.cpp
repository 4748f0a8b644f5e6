#include "review/agreement.h"

#include "support/registry.h"
#include "unit/review/ledgers.h"

#include <QTest>

namespace paralens::test {

class AgreementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void kappaOfTheTextbookTable() {
        // 20 both yes, 5 and 10 split, 15 both no: 70% agree, where chance gives 50%.
        const AgreementReport report = agreementOf(ledgerOf(
            {std::string(25, 'y') + std::string(25, 'n'),
             std::string(20, 'y') + std::string(5, 'n') + std::string(10, 'y') + std::string(15, 'n')}));
        QCOMPARE(*report.agreed.percent(), 70.0);
        QCOMPARE(*report.pairs.at(0).kappa.value, 0.4);
        QCOMPARE(report.standings.at(Standing::Disputed), 15U);
    }

    void alphaOfKrippendorffsBinaryExample() {
        const AgreementReport report = agreementOf(ledgerOf({"nynnnnnnyn", "yyynnynnnn"}));
        QCOMPARE(fixed(*report.alpha.value, 3), "0.095");
    }

    void alphaTakesThreeReviewersWithGapsAndSkips() {
        // Pairable: yyy, yn, nnn, yyn, so 6 y and 5 n. Mixed pairs weigh 1/1 + 2/2, and alpha is 1 - 10 * 2
        // / 30.
        const AgreementReport report = agreementOf(ledgerOf({"yynyy", "ynnys", "y.nn."}));
        QCOMPARE(report.overlap, 4U);
        QCOMPARE(*report.alpha.value, 1.0 / 3);
        QCOMPARE(report.agreed.count, 7U);
        QCOMPARE(report.agreed.of, 10U);
        QCOMPARE(report.pairs.size(), 3U);
        QCOMPARE(report.reviewers.at("reviewer 1").skipped, 1U);
    }

    void whatIsUndefinedSaysWhy() {
        const AgreementReport same = agreementOf(ledgerOf({"yyy", "yyy"}));
        QCOMPARE(*same.agreed.percent(), 100.0);
        QVERIFY(!same.alpha.value && !same.pairs.at(0).kappa.value);
        QVERIFY(same.alpha.gap == Coefficient::Gap::OneVerdict);
        QVERIFY(same.pairs.at(0).kappa.gap == Coefficient::Gap::OneVerdict);
        const AgreementReport apart = agreementOf(ledgerOf({"yn..", "..yn"}));
        QVERIFY(apart.alpha.gap == Coefficient::Gap::NoOverlap && apart.pairs.empty());
        QCOMPARE(*agreementOf(ledgerOf({"yyy", "nnn"})).pairs.at(0).kappa.value, 0.0);
    }

    void aRulingChangesTheStandingButNotTheAgreement() {
        Ledger ledger = ledgerOf({"yyn", "ynn"});
        const double before = *agreementOf(ledger).alpha.value;
        vote(ledger, "reviewer 0", numberedItem(1), Verdict::Reject, Reason::Other,
             ReviewAction::Role::Ruling);
        const AgreementReport report = agreementOf(ledger);
        QCOMPARE(*report.alpha.value, before);
        QCOMPARE(report.standings.at(Standing::Rejected), 2U);
        QCOMPARE(report.standings.at(Standing::Disputed), 0U);
    }

    void criticsAndGeneratorsAreHeldAgainstPeople() {
        Ledger ledger = ledgerOf({"yyy.."});
        vote(ledger, "a", numberedItem(3), Verdict::Reject, Reason::MeaningChanged);
        for (const std::size_t number : {10, 11, 12}) {
            ReviewItem audited = numberedItem(number);
            audited.rejection = "O1: the meaning changed (entailment 0.10)";
            ledger.apply({{audited}});
            vote(ledger, "a", audited, number == 10 ? Verdict::Accept : Verdict::Reject);
        }
        const AgreementReport report = agreementOf(ledger);
        QCOMPARE(*report.generators.at({"grammar", ItemKind::Positive}).percent(), 75.0);
        const auto meaning =
            std::ranges::find(report.matches, Critic::Meaning, &AgreementReport::Match::critic);
        QCOMPARE(meaning->rejectedToo.count, 2U);
        QCOMPARE(meaning->rejectedToo.of, 3U);
        QCOMPARE(*meaning->approvedToo.percent(), 75.0);
        QCOMPARE(meaning->missed, 1U);
        QCOMPARE(std::ranges::find(report.matches, Critic::Form, &AgreementReport::Match::critic)->missed,
                 0U);
        QCOMPARE(std::ranges::count(report.matches, Critic::Falsity, &AgreementReport::Match::critic), 0);
    }
};

PARALENS_TEST(agreement, AgreementTest)

} // namespace paralens::test

#include "agreement_test.moc"
