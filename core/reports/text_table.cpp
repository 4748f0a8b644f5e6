#include "reports/detail/phrases.h"
#include "reports/detail/table_grids.h"
#include "reports/table_formats.h"

namespace paralens {
namespace {

using namespace reports;

constexpr qsizetype kTerminalColumns = 120;

QStringList terminalParagraph(const QString& text) {
    return wrapped(text, kTerminalColumns);
}

QStringList terminalLines(const Grid& grid) {
    const std::vector<qsizetype> widths = grid.columnWidths();
    const QString rule(std::reduce(widths.begin(), widths.end(), 2 * (std::ssize(widths) - 1)), '-');
    QStringList lines = terminalParagraph(grid.caption);
    const auto addSection = [&](const Grid::Section& section) {
        lines << terminalParagraph(section.heading);
        for (const Grid::Line& cells : section.lines) {
            QString line = cells[0].leftJustified(widths[0]);
            for (qsizetype column = 1; column < cells.size(); ++column) {
                line += cells[column].rightJustified(widths[column] + 2);
            }
            while (line.endsWith(' ')) {
                line.chop(1);
            }
            lines << line;
        }
    };
    addSection(grid.header);
    for (const Grid::Section& section : grid.sections) {
        lines << rule;
        addSection(section);
    }
    return lines;
}

} // namespace

std::string tableAsText(const RobustnessTable& table) {
    QStringList lines = terminalParagraph(plain(table.title)) + terminalParagraph(sizeSentence(table));
    for (const Grid& grid : gridsOf(table)) {
        for (const Grid& part : splitToWidth(grid, kTerminalColumns)) {
            lines << "" << terminalLines(part);
        }
    }
    // The verdict comes last, where a terminal leaves the reader.
    lines << "";
    for (const QString& sentence : smallPrint(table) + QStringList{primarySentence(table)}) {
        lines << terminalParagraph(sentence);
    }
    return (lines.join('\n').replace(kMinus, '-') + '\n').toStdString();
}

} // namespace paralens
