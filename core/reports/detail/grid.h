#pragma once

#include <QStringList>

#include <vector>

namespace paralens::reports {

/// A table of finished words and numbers, which the terminal and LaTeX each draw in their own way. The first
/// column holds labels.
struct Grid {
    using Line = QStringList; ///< one cell for each column

    /// Lines under one rule.
    struct Section {
        QString heading; ///< may be empty
        std::vector<Line> lines;

        /// A long label, and any cell with a line break, runs on to further lines.
        void add(const QString& label, const QStringList& cells);
    };

    QString caption;
    Section header;
    std::vector<Section> sections;

    std::vector<qsizetype> columnWidths() const;
};

/// Parts no wider than `characters`, counting two between columns. Each repeats the labels, and only the
/// first has the caption.
std::vector<Grid> splitToWidth(const Grid& grid, qsizetype characters);

} // namespace paralens::reports
