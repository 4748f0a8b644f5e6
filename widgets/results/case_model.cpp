#include "widgets/results/case_model.h"

#include "widgets/items/roles.h"
#include "widgets/style/theme.h"

#include <QStringMatcher>

#include <algorithm>

namespace paralens {

void CaseModel::setCases(Cases cases) {
    beginResetModel();
    m_cases = std::move(cases);
    sift();
    endResetModel();
}

void CaseModel::setFilter(const QString& text) {
    m_filter = text;
    setCases(m_cases);
}

void CaseModel::sift() {
    const QStringMatcher matcher(m_filter, Qt::CaseInsensitive);
    const auto holds = [&](const std::string& text) {
        return matcher.indexIn(QString::fromStdString(text)) >= 0;
    };
    m_rows.clear();
    for (std::size_t position = 0; position < all().size(); ++position) {
        if (m_filter.isEmpty() || holds(all()[position].text) || holds(all()[position].wording.text)) {
            m_rows.push_back(position);
        }
    }
}

QModelIndex CaseModel::indexOf(std::size_t position) const {
    const auto found = std::ranges::lower_bound(m_rows, position);
    return found != m_rows.end() && *found == position ? index(static_cast<int>(found - m_rows.begin()))
                                                       : QModelIndex();
}

int CaseModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant CaseModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Case& own = caseAt(index.row());
    const auto number = [](double value) { return QString::number(std::round(value * 10) / 10); };
    switch (role) {
        case Qt::DisplayRole:
            return QString::fromStdString(own.text);
        case kNoteRole:
            return !own.ofBase ? number(own.value)
                               : (own.merit < 0   ? tr("✗ broken: from %1 to %2")
                                  : own.merit > 0 ? tr("✓ fixed: from %1 to %2")
                                                  : tr("the same: %1 and %2"))
                                     .arg(number(*own.ofBase), number(own.value));
        case Qt::ToolTipRole:
            return theme::toolTipOf(
                own.wording.kind == VariantKind::Original
                    ? QString::fromStdString(own.text)
                    : tr("%1\nIts worst wording: %2")
                          .arg(QString::fromStdString(own.text), QString::fromStdString(own.wording.text)));
        default:
            return {};
    }
}

} // namespace paralens
