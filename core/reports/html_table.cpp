#include "reports/html_table.h"

#include "metrics/heat.h"
#include "reports/detail/phrases.h"

namespace paralens {
namespace {

using namespace reports;

QString element(const char* tag, const QString& text, const QString& attributes = {}) {
    return QString("<%1%2>%3</%1>").arg(tag, attributes, text.toHtmlEscaped());
}

QString estimateCell(const std::optional<Estimate>& estimate, double heat = 0, const QString& verdict = {}) {
    if (!estimate) {
        return "<td>–</td>";
    }
    return QString("<td style=\"background:rgba(%1,%2)\">%3 %4</td>")
        .arg(heat < 0 ? "214,60,80" : "26,160,110", QString::number(0.45 * std::abs(heat), 'f', 2),
             verdict.isEmpty() ? number(estimate->value) : signedNumber(estimate->value),
             element("small", intervalOf(*estimate)) + (verdict.isEmpty() ? "" : element("em", verdict)));
}

QString differenceCell(const std::optional<Difference>& difference, bool isTinted) {
    return difference ? estimateCell(difference->estimate, isTinted ? heatOf(difference->estimate.value) : 0,
                                     plain(nameOf(difference->verdict)))
                      : estimateCell({});
}

QString headlineHtml(const RobustnessTable& table) {
    const std::vector<Column> columns = headlineColumns(table);
    QString html = "<div class=\"scroll\"><table><thead><tr><th>In percent, with 95% intervals</th>";
    for (const Column& column : columns) {
        html += QString("<th>%1<br>%2</th>")
                    .arg(titleOf(column.condition),
                         element("small", plain(column.metric) + ", n = " + countOf(table, column)));
    }
    html += "</tr></thead><tbody>";
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        html += QString("<tr%1><th>%2 %3</th>")
                    .arg(table.rows[row].isBlind ? " class=\"muted\"" : "",
                         labelOf(table, row).toHtmlEscaped(), element("small", runsOf(table.rows[row])));
        for (const Column& column : columns) {
            html += estimateCell(estimateOf(table.rows[row], column));
        }
        if (row == 1 && !table.differences.empty()) {
            html += "</tr><tr>" + element("th", kDifferenceLabel + QString(", paired"));
            for (const Column& column : columns) {
                html += differenceCell(differenceOf(table, column), false);
            }
        }
        html += "</tr>";
    }
    return html + "</tbody></table></div>";
}

QString heatMapHtml(const RobustnessTable& table) {
    QString html =
        "<h3>Slices</h3>" +
        element(
            "p",
            QString("Green is above a model's own figure on the whole set, and red below; the colour is full "
                    "at %1 points. Verdicts are corrected by Holm's method.")
                .arg(kHottestPoints),
            " class=\"muted\"") +
        "<div class=\"scroll\"><table><thead><tr><th>Slice</th><th>n</th>";
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        html += element("th", labelOf(table, row));
    }
    html +=
        (table.differences.empty() ? QString() : element("th", kDifferenceLabel)) + "</tr></thead><tbody>";
    for (const Slice& slice : table.slices) {
        html += QString("<tr><th>%1 %2</th>")
                    .arg(plain(slice.family + ": " + slice.name).toHtmlEscaped(),
                         element("small", titleOf(slice.condition).toLower())) +
                element("td", countOf(slice.byRow));
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            html += estimateCell(slice.byRow[row], heatOf(table, slice, row));
        }
        html += (table.differences.empty() ? QString() : differenceCell(slice.difference, true)) + "</tr>";
    }
    return html + "</tbody></table></div>";
}

} // namespace

std::string htmlText(std::string_view text) {
    return plain(text).toHtmlEscaped().toStdString();
}

std::string tableAsHtml(const RobustnessTable& table) {
    const QString verdict = primarySentence(table);
    QString html = (verdict.isEmpty() ? QString() : element("p", verdict, " class=\"verdict\"")) +
                   element("p", plain(table.title) + ". " + sizeSentence(table), " class=\"muted\"") +
                   headlineHtml(table) + (table.slices.empty() ? QString() : heatMapHtml(table)) +
                   "<ul class=\"muted\">";
    for (const QString& sentence : smallPrint(table)) {
        html += element("li", sentence);
    }
    return (html + "</ul>").toStdString();
}

} // namespace paralens
