#include "widgets/review/review_words.h"

#include "widgets/style/theme.h"

#include <QLocale>

namespace paralens {

QString ReviewWords::of(ItemKind kind) {
    return std::array{tr("Positive"), tr("Negative"), tr("Attribute")}.at(static_cast<std::size_t>(kind));
}

QString ReviewWords::of(Reason reason) {
    return std::array{QString(),         tr("Meaning differs"), tr("Detail differs"), tr("True of the clip"),
                      tr("Absurd"),      tr("Not visible"),     tr("Wrong sense"),    tr("Bad grammar"),
                      tr("Too similar"), tr("Bad original"),    tr("Other reason"),   tr("Edited"),
                      tr("Relabelled")}
        .at(static_cast<std::size_t>(reason));
}

QString ReviewWords::of(Queue queue) {
    return std::array{tr("Queue"), tr("Skipped"), tr("Audit"), tr("Disputes")}.at(
        static_cast<std::size_t>(queue));
}

QString ReviewWords::of(Critic critic) {
    return std::array{tr("Content and grammar"),
                      tr("O1, meaning"),
                      tr("O2, form"),
                      tr("Fluency"),
                      tr("O3, diversity"),
                      tr("Falsity of negatives"),
                      tr("Attribute visibility"),
                      tr("Attribute O1, truth"),
                      tr("Attribute O3, repeats")}
        .at(static_cast<std::size_t>(critic));
}

QString ReviewWords::of(Station station) {
    return std::array{QString(), tr("Undecided"), tr("Skipped"), tr("Accepted"), tr("Rejected")}.at(
        static_cast<std::size_t>(station));
}

QString ReviewWords::of(const Decision& decision) {
    const QString verdict = decision.verdict == Verdict::Accept ? tr("accepted")
                            : decision.verdict == Verdict::Skip ? tr("skipped")
                            : decision.reason == Reason::None
                                ? tr("rejected")
                                : tr("rejected (%1)").arg(of(decision.reason).toLower());
    return decision.note.empty() ? verdict
                                 : tr("%1, “%2”").arg(verdict, QString::fromStdString(decision.note));
}

QString ReviewWords::questionOn(const ReviewItem& item, const Query& query) {
    if (item.kind == ItemKind::Attribute) {
        return item.basis.empty() ? tr("Is it visible in the clip?")
                                  : tr("Is it visible in the clip, as part of “%1”?")
                                        .arg(QString::fromStdString(item.basis));
    }
    if (item.kind == ItemKind::Positive) {
        return query.isQuestion() ? tr("Does it ask the same as the original?")
                                  : tr("Does it keep the meaning of the original?");
    }
    return query.isQuestion() ? tr("Is it a wrong answer about this clip?") : tr("Is it false of this clip?");
}

QString ReviewWords::markOf(Station station) {
    return std::array{"", "", "↷", "✓", "✗"}.at(static_cast<std::size_t>(station));
}

QColor ReviewWords::colourOf(Station station) {
    return station == Station::Accepted   ? theme::colours().truth
           : station == Station::Rejected ? theme::colours().negative
                                          : theme::colours().muted;
}

QColor ReviewWords::colourOf(ItemKind kind) {
    return kind == ItemKind::Positive   ? theme::colours().truth
           : kind == ItemKind::Negative ? theme::colours().negative
                                        : theme::colours().base;
}

QString ReviewWords::number(std::size_t count) {
    return QLocale().toString(static_cast<qulonglong>(count));
}

} // namespace paralens
