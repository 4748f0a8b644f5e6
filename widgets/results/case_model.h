#pragma once

#include "metrics/cases.h"

#include <QAbstractListModel>

#include <memory>

namespace paralens {

/// The cases behind a figure, worst first, each with its share of the figure as its note.
class CaseModel : public QAbstractListModel {
    Q_OBJECT

public:
    using Cases = std::shared_ptr<const std::vector<Case>>;
    using QAbstractListModel::QAbstractListModel;

    void setCases(Cases cases);
    /// Keeps those whose query or wording holds the text.
    void setFilter(const QString& text);
    const std::vector<Case>& all() const { return *m_cases; }
    const Case& caseAt(int row) const { return all()[m_rows[row]]; }
    /// Invalid if the filter hides it. `index` is among all.
    QModelIndex indexOf(std::size_t position) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void sift();

    Cases m_cases = std::make_shared<const std::vector<Case>>();
    QString m_filter;
    std::vector<std::size_t> m_rows;
};

} // namespace paralens
