#pragma once

#include "formats/query_file.h"

#include <QTableWidget>

namespace paralens {

/// A table's first rows, with a box over each column that says what it holds.
class ColumnPicker : public QTableWidget {
    Q_OBJECT

public:
    explicit ColumnPicker(QWidget* parent = nullptr);

    /// The boxes show `earlier`, unless it is empty.
    void setPreview(const TablePreview& preview, const ColumnChoice& earlier = {});
    /// Empty while the boxes say what was recognised.
    ColumnChoice choice() const;
    /// Whether a video and a text are chosen, and nothing but options twice.
    bool isComplete() const;

Q_SIGNALS:
    void changed();

private:
    /// For each column: 0 for nothing, then one for each of kColumns, then an option, then a list of spans.
    std::vector<int> roles() const;
    std::vector<int> rolesIn(const ColumnChoice& choice) const;

    std::vector<std::string> m_headings;
    std::vector<int> m_recognised;
};

} // namespace paralens
