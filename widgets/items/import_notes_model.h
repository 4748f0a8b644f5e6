#pragma once

#include "workflows/import/report.h"

#include <QAbstractTableModel>

#include <memory>

namespace paralens {

/// An import's notes, a row each. The rarest kinds come first, or thousands of missing videos would bury
/// them.
class ImportNotesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    ImportNotesModel(std::shared_ptr<const ImportReport> report, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const ImportReport> m_report;
    std::vector<const ImportNote*> m_rows;
};

} // namespace paralens
