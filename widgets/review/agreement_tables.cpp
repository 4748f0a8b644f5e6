#include "widgets/review/agreement_tables.h"

#include "widgets/review/review_words.h"
#include "widgets/style/theme.h"

#include <QLocale>

namespace paralens {

QString AgreementTables::whyUndefined(const Coefficient& coefficient) {
    return coefficient.gap == Coefficient::Gap::NoOverlap
               ? tr("No item has two votes yet. Make packages that overlap, and merge their votes.")
               : tr("Every shared vote is the same, so chance alone would agree always: kappa and alpha "
                    "would "
                    "divide by zero.");
}

ResultTable::Cell AgreementTables::cellOf(const Proportion& part) {
    if (part.of == 0) {
        return {"–", theme::colours().muted, false, tr("No such item is settled yet.")};
    }
    return {tr("%1%  (%2 of %3)")
                .arg(QLocale().toString(*part.percent(), 'f', 0), ReviewWords::number(part.count),
                     ReviewWords::number(part.of))};
}

QString AgreementTables::headline(const AgreementReport& report) {
    if (report.overlap == 0) {
        return tr("Agreement is undefined");
    }
    return tr("Raw agreement %1% · Krippendorff's alpha %2")
        .arg(QLocale().toString(*report.agreed.percent(), 'f', 1),
             report.alpha.value ? QLocale().toString(*report.alpha.value, 'f', 2) : tr("undefined"));
}

QString AgreementTables::explanation(const AgreementReport& report) {
    const auto count = [&](Standing standing) { return ReviewWords::number(report.standings.at(standing)); };
    return tr("Items: %1 approved, %2 rejected, %3 in dispute, %4 open. With two votes or more: %5.")
               .arg(count(Standing::Approved), count(Standing::Rejected), count(Standing::Disputed),
                    count(Standing::Open), ReviewWords::number(report.overlap)) +
           '\n' +
           (report.alpha.value
                ? tr("Kappa (of two reviewers) and alpha (of all) are 1 for full agreement, and 0 "
                     "for what chance would give. Skips and rulings are not votes.")
                : whyUndefined(report.alpha));
}

ResultTable::Contents AgreementTables::reviewers(const AgreementReport& report) {
    ResultTable::Contents table{{{tr("Reviewer"), {}, false}, {tr("Accepted")}, {tr("Skipped")}}};
    table.rows.reserve(report.reviewers.size());
    for (const auto& [name, reviewer] : report.reviewers) {
        table.rows.push_back({{QString::fromStdString(name)},
                              cellOf(reviewer.accepted),
                              {ReviewWords::number(reviewer.skipped)}});
    }
    return table;
}

ResultTable::Contents AgreementTables::pairs(const AgreementReport& report) {
    ResultTable::Contents table{{{tr("Pair"), {}, false}, {tr("Raw agreement")}, {tr("Cohen's kappa")}}};
    table.rows.reserve(report.pairs.size());
    for (const auto& [first, second, agreed, kappa] : report.pairs) {
        table.rows.push_back(
            {{tr("%1 and %2").arg(QString::fromStdString(first), QString::fromStdString(second))},
             cellOf(agreed),
             kappa.value
                 ? ResultTable::Cell{QLocale().toString(*kappa.value, 'f', 2)}
                 : ResultTable::Cell{tr("undefined"), theme::colours().muted, false, whyUndefined(kappa)}});
    }
    return table;
}

ResultTable::Contents AgreementTables::generators(const AgreementReport& report) {
    ResultTable::Contents table{{{tr("Generator"), {}, false},
                                 {tr("Kind"), {}, false},
                                 {tr("Approved"), tr("Of the settled items. The audit is left out.")}}};
    table.rows.reserve(report.generators.size());
    for (const auto& [key, approved] : report.generators) {
        table.rows.push_back(
            {{QString::fromStdString(key.first)}, {ReviewWords::of(key.second)}, cellOf(approved)});
    }
    return table;
}

ResultTable::Contents AgreementTables::critics(const AgreementReport& report) {
    ResultTable::Contents table{
        {{tr("Critic"), {}, false},
         {tr("People rejected too"), tr("Of its rejections in the audit. O2 and O3 reject for lack of "
                                        "novelty, which people may not mind.")},
         {tr("People approved too"), tr("Of the items of its kind that all the critics kept.")},
         {tr("Missed"), tr("Kept items that people rejected for a fault that this critic should find.")}}};
    table.rows.reserve(report.matches.size());
    for (const auto& [critic, rejectedToo, approvedToo, missed] : report.matches) {
        table.rows.push_back({{ReviewWords::of(critic)},
                              cellOf(rejectedToo),
                              cellOf(approvedToo),
                              {ReviewWords::number(missed)}});
    }
    return table;
}

} // namespace paralens
