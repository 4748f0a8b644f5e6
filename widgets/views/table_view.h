#pragma once

#include "widgets/items/result_table.h"

#include <QTableView>

namespace paralens {

/// Shows a ResultTable. The cells of the selected variant are lit, and picking a cell selects its variant.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView(ProbeState& state, const QString& name, QWidget* parent = nullptr);

    /// The columns from `firstStretched` to `lastStretched` share the room that the others leave.
    void setContents(ResultTable::Contents contents, int firstStretched, int lastStretched);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void showSelection();

    ProbeState& m_state;
    ResultTable m_table;
};

} // namespace paralens
