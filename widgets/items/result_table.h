#pragma once

#include "metrics/cases.h"
#include "widgets/state/probe_state.h"

#include <QAbstractTableModel>

namespace paralens {

/// A read-only table whose cells are worked out anew whenever the result changes.
class ResultTable : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Cell {
        QString text;
        QColor colour;
        bool emphasised = false;
        QString toolTip;
        int variant = -1;
        QColor ground;
        std::optional<FigureKey> figure;
    };
    struct Column {
        QString title;
        QString toolTip;
        bool isNumeric = true;
    };
    struct Contents {
        std::vector<Column> columns;
        std::vector<std::vector<Cell>> rows;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setContents(Contents contents);
    const Cell& cellAt(const QModelIndex& index) const {
        return m_contents.rows[index.row()][index.column()];
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Contents m_contents;
};

/// The base's report and the enhanced model's, which is null before training, each with its colour.
std::array<std::pair<const ModelReport*, QColor>, 2> reportsOf(const ProbeResult& result);

/// What stands where a model gives no figure, or where there is no model yet.
ResultTable::Cell absentCell(const ModelReport* report, int variant = -1);

} // namespace paralens
