#include "widgets/items/import_notes_model.h"

#include "widgets/style/language.h"
#include "widgets/style/theme.h"

namespace paralens {

ImportNotesModel::ImportNotesModel(std::shared_ptr<const ImportReport> report, QObject* parent)
    : QAbstractTableModel(parent), m_report(std::move(report)) {
    std::array<std::vector<const ImportNote*>, ImportNote::kNames.size()> byKind;
    for (const ImportNote& note : m_report->notes) {
        byKind[static_cast<std::size_t>(note.kind)].push_back(&note);
    }
    std::ranges::stable_sort(byKind, {}, [](const auto& notes) { return notes.size(); });
    for (const std::vector<const ImportNote*>& notes : byKind) {
        m_rows.insert(m_rows.end(), notes.begin(), notes.end());
    }
}

int ImportNotesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ImportNotesModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 4;
}

QVariant ImportNotesModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const QStringList kinds{
        tr("Clipped"),   tr("Set aside"), tr("Video missing"),          tr("Unreadable"),
        tr("Cut short"), tr("Duplicate"), tr("Train and test overlap"), tr("No prediction"),
        tr("Suspect")};
    const ImportNote& note = *m_rows[index.row()];
    const QStringList cells{kinds[static_cast<int>(note.kind)], QString::fromStdString(note.file),
                            note.line > 0 ? QString::number(note.line) : QString(), localised(note.detail)};
    return role == Qt::DisplayRole ? cells[index.column()] : theme::toolTipOf(cells[index.column()]);
}

QVariant ImportNotesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("What"), tr("File"), tr("Line"), tr("Why")}.value(section)
               : QVariant();
}

} // namespace paralens
