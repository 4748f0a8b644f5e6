#include "reports/detail/grid.h"

#include "reports/detail/phrases.h"

namespace paralens::reports {
namespace {

constexpr qsizetype kLongestLabel = 28;

Grid withColumns(Grid grid, qsizetype first, qsizetype count) {
    const auto narrow = [&](Grid::Section& section) {
        for (Grid::Line& line : section.lines) {
            line = line.first(1) + line.sliced(first, count);
        }
        std::erase_if(section.lines, [](const Grid::Line& line) { return line.join("").isEmpty(); });
    };
    narrow(grid.header);
    std::ranges::for_each(grid.sections, narrow);
    if (first > 1) {
        grid.caption.clear();
    }
    return grid;
}

} // namespace

void Grid::Section::add(const QString& label, const QStringList& cells) {
    std::vector<QStringList> columns(1);
    for (const QString& part : label.split('\n')) {
        columns[0] << wrapped(part, kLongestLabel);
    }
    for (const QString& cell : cells) {
        columns.push_back(cell.split('\n', Qt::SkipEmptyParts));
    }
    const qsizetype depth = std::ranges::max(columns, {}, &QStringList::size).size();
    for (qsizetype index = 0; index < depth; ++index) {
        Line& line = lines.emplace_back();
        for (const QStringList& column : columns) {
            line << column.value(index);
        }
    }
}

std::vector<qsizetype> Grid::columnWidths() const {
    std::vector<qsizetype> widths(header.lines.front().size());
    const auto widen = [&](const Section& section) {
        for (const Line& line : section.lines) {
            for (qsizetype column = 0; column < line.size(); ++column) {
                widths.at(column) = std::max(widths.at(column), line[column].size());
            }
        }
    };
    widen(header);
    std::ranges::for_each(sections, widen);
    return widths;
}

std::vector<Grid> splitToWidth(const Grid& grid, qsizetype characters) {
    const std::vector<qsizetype> widths = grid.columnWidths();
    std::vector<Grid> parts;
    for (qsizetype first = 1, end = 2; first < std::ssize(widths); first = end++) {
        qsizetype used = widths[0] + 2 + widths[first];
        while (end < std::ssize(widths) && used + 2 + widths[end] <= characters) {
            used += 2 + widths[end++];
        }
        parts.push_back(withColumns(grid, first, end - first));
    }
    return parts;
}

} // namespace paralens::reports
