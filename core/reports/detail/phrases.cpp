#include "reports/detail/phrases.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace paralens::reports {
namespace {

QString counted(std::size_t count, const char* one, const char* many) {
    return QString::number(count) + ' ' + (count == 1 ? one : many);
}

} // namespace

QString plain(std::string_view text) {
    static const QRegularExpression unprintable(
        R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}\x{FFFE}\x{FFFF}])");
    return QString::fromUtf8(QByteArrayView(text)).replace(unprintable, " ").simplified();
}

QStringList wrapped(const QString& text, const std::function<bool(const QString&)>& fits) {
    QStringList lines;
    for (QString rest = text; !rest.isEmpty();) {
        qsizetype length = 1;
        while (length < rest.size() && (rest[length].isLowSurrogate() || fits(rest.first(length + 1)))) {
            ++length;
        }
        if (const qsizetype space = rest.lastIndexOf(' ', length); length < rest.size() && space > 0) {
            length = space;
        }
        lines << rest.first(length);
        rest = rest.sliced(length).trimmed();
    }
    return lines;
}

QStringList wrapped(const QString& text, qsizetype characters) {
    return wrapped(text, [characters](const QString& line) { return line.size() <= characters; });
}

QString number(double value) {
    const QString digits = QString::number(std::abs(value), 'f', 1);
    return value < 0 && digits != "0.0" ? kMinus + digits : digits;
}

QString signedNumber(double value) {
    return (value > 0 && number(value) != "0.0" ? "+" : "") + number(value);
}

QString intervalOf(const Estimate& estimate) {
    const auto& interval = estimate.interval;
    return interval ? QString("[%1, %2]").arg(number(interval->low), number(interval->high)) : QString();
}

QString pValue(const std::optional<double>& p) {
    return !p ? QString() : *p < 0.001 ? "<0.001" : QString::number(*p, 'f', 3);
}

QString titleOf(Condition condition) {
    constexpr std::array titles{"Original", "Original, paired", "Rewritten",
                                "Worst",    "Hard negative",    "Consistency"};
    return titles.at(static_cast<std::size_t>(condition));
}

QString letterOf(std::size_t row) {
    return row < 26 ? QString(QChar('A' + static_cast<int>(row))) : QString::number(row + 1);
}

QString labelOf(const RobustnessTable& table, std::size_t row) {
    const QString name = plain(table.rows[row].name);
    const bool needsTag = table.rows[row].isBlind && !name.contains("blind", Qt::CaseInsensitive);
    return letterOf(row) + ": " + name + (needsTag ? " (blind)" : "");
}

QString runsOf(const RobustnessRow& row) {
    return counted(row.seeds, "seed", "seeds") +
           (row.missing > 0 ? QString(", %1 missing").arg(row.missing) : "");
}

std::vector<Condition> shownConditions(const RobustnessTable& table) {
    std::vector<Condition> conditions;
    for (const auto& [condition, metrics] : table.metrics) {
        const bool repeats =
            condition == Condition::OriginalPaired && table.queriesWithRewrites == table.queries;
        if (!metrics.empty() && !repeats) {
            conditions.push_back(condition);
        }
    }
    return conditions;
}

std::vector<Column> headlineColumns(const RobustnessTable& table) {
    std::vector<Column> columns;
    for (const Condition condition : shownConditions(table)) {
        const std::vector<std::string>& metrics = table.metrics.at(condition);
        const bool hasPrimary = std::ranges::count(metrics, table.primaryMetric) > 0;
        columns.push_back({condition, hasPrimary ? table.primaryMetric : metrics.front()});
    }
    return columns;
}

std::optional<Estimate> estimateOf(const RobustnessRow& row, const Column& column) {
    return row.find(column.condition, column.metric);
}

std::optional<Difference> differenceOf(const RobustnessTable& table, const Column& column, std::size_t row) {
    const std::vector<Difference>& all = table.differencesOf(row);
    const auto found = std::ranges::find_if(all, [&](const Difference& difference) {
        return difference.condition == column.condition && difference.metric == column.metric;
    });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

QString countOf(const std::vector<std::optional<Estimate>>& estimates) {
    std::set<std::size_t> counts;
    for (const std::optional<Estimate>& estimate : estimates) {
        if (estimate) {
            counts.insert(estimate->count);
        }
    }
    if (counts.size() > 1) {
        return QString("%1 to %2").arg(*counts.begin()).arg(*counts.rbegin());
    }
    return QString::number(counts.empty() ? 0 : *counts.begin());
}

QString countOf(const RobustnessTable& table, const Column& column) {
    std::vector<std::optional<Estimate>> estimates;
    std::ranges::transform(table.rows, std::back_inserter(estimates),
                           [&](const RobustnessRow& row) { return estimateOf(row, column); });
    return countOf(estimates);
}

QString sizeSentence(const RobustnessTable& table) {
    const std::vector<Condition> shown = shownConditions(table);
    return QString("%1 on %2; %3 with rewrites, %4 with hard negatives.")
               .arg(counted(table.queries, "query", "queries"), counted(table.videos, "video", "videos"))
               .arg(table.queriesWithRewrites)
               .arg(table.queriesWithNegatives) +
           (std::ranges::count(shown, Condition::OriginalPaired) > 0
                ? " The paired original covers only the queries with rewrites."
                : "");
}

QString primarySentence(const RobustnessTable& table) {
    const auto primary = std::ranges::find_if(table.differences, &Difference::isPrimary);
    if (primary == table.differences.end() || table.rows.size() < 2) {
        return {};
    }
    const QString p = pValue(primary->p);
    return QString("Primary comparison, %1 %2, %3 against %4: %5 (%6). It fixes %7 and breaks %8, of n = %9.")
        .arg(titleOf(primary->condition).toLower(), plain(primary->metric), plain(table.rows[0].name),
             plain(table.rows[1].name), plain(nameOf(primary->verdict)),
             (signedNumber(primary->estimate.value) + ' ' + intervalOf(primary->estimate)).trimmed() +
                 (p.isEmpty()         ? ""
                  : p.startsWith('<') ? ", p < " + p.sliced(1)
                                      : ", p = " + p),
             QString::number(primary->fixed), QString::number(primary->broken),
             QString::number(primary->estimate.count));
}

QStringList smallPrint(const RobustnessTable& table) {
    QStringList sentences;
    if (const QString conventions = plain(table.conventions); !conventions.isEmpty()) {
        sentences << "Conventions: " + conventions + (conventions.endsWith('.') ? "" : ".");
    }
    for (const std::string& note : table.notes) {
        sentences << plain(note);
    }
    return sentences;
}

} // namespace paralens::reports
