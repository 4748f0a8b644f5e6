#include "widgets/items/result_table.h"

#include "widgets/items/roles.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

namespace paralens {
namespace {

QVariant alignmentOf(const ResultTable::Column& column) {
    return QVariant::fromValue(Qt::AlignVCenter | (column.isNumeric ? Qt::AlignHCenter : Qt::AlignLeft));
}

} // namespace

void ResultTable::setContents(Contents contents) {
    beginResetModel();
    m_contents = std::move(contents);
    endResetModel();
}

int ResultTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_contents.rows.size());
}

int ResultTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_contents.columns.size());
}

QVariant ResultTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell& cell = cellAt(index);
    switch (role) {
        case Qt::DisplayRole:
            return cell.text;
        case Qt::ForegroundRole:
            return cell.colour.isValid() ? cell.colour : theme::colours().text;
        case Qt::BackgroundRole:
            return cell.ground.isValid() ? cell.ground : QVariant();
        case Qt::FontRole: {
            QFont font = theme::tableFont();
            font.setBold(cell.emphasised);
            return font;
        }
        case Qt::TextAlignmentRole:
            return alignmentOf(m_contents.columns[index.column()]);
        case Qt::ToolTipRole:
            return theme::toolTipOf(cell.toolTip.isEmpty() ? cell.text : cell.toolTip);
        case kVariantRole:
            return cell.variant;
        default:
            return {};
    }
}

QVariant ResultTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& column = m_contents.columns[section];
    switch (role) {
        case Qt::DisplayRole:
            return column.title;
        case Qt::ToolTipRole:
            return column.toolTip.isEmpty() ? QVariant() : theme::toolTipOf(column.toolTip);
        case Qt::TextAlignmentRole:
            return alignmentOf(column);
        default:
            return {};
    }
}

std::array<std::pair<const ModelReport*, QColor>, 2> reportsOf(const ProbeResult& result) {
    return {{{&result.base, theme::colours().base},
             {result.enhanced ? &*result.enhanced : nullptr, theme::colours().enhanced}}};
}

ResultTable::Cell absentCell(const ModelReport* report, int variant) {
    const QString why = report == nullptr
                            ? ResultTable::tr("There is no enhanced model yet. Press Train, or pick one.")
                        : report->gap.empty() ? ResultTable::tr("This model does not give this.")
                                              : localised(report->gap);
    return {"–", theme::colours().muted, false, why, variant};
}

} // namespace paralens
