#include "widgets/dialogs/column_picker.h"

#include <QComboBox>
#include <QHeaderView>

#include <algorithm>

namespace paralens {
namespace {

constexpr int kOptionRole = kColumns.size() + 1;
constexpr int kSpansRole = kOptionRole + 1;
constexpr std::size_t kPreviewRows = 3;

} // namespace

ColumnPicker::ColumnPicker(QWidget* parent) : QTableWidget(parent) {
    setAccessibleName(tr("Columns"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setShowGrid(false);
    setWordWrap(false);
    setFixedHeight(128);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(24);
    horizontalHeader()->setDefaultSectionSize(130);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
}

void ColumnPicker::setPreview(const TablePreview& preview, const ColumnChoice& earlier) {
    const QStringList names{
        tr("Not used"), tr("Video"), tr("Text"),   tr("Start"),          tr("End"),    tr("Id"),
        tr("Split"),    tr("Type"),  tr("Answer"), tr("Video's length"), tr("Option"), tr("List of spans")};
    m_headings = preview.headings;
    m_recognised = rolesIn(preview.recognised);
    const std::vector<int> shown = earlier == ColumnChoice() ? m_recognised : rolesIn(earlier);
    clear();
    setColumnCount(static_cast<int>(m_headings.size()));
    setRowCount(1 + static_cast<int>(std::min(kPreviewRows, preview.firstRows.size())));
    for (int column = 0; column < columnCount(); ++column) {
        const std::string& heading = m_headings[column];
        setHorizontalHeaderItem(column, new QTableWidgetItem(QString::fromStdString(heading)));
        auto* box = new QComboBox;
        box->setAccessibleName(QString::fromStdString(heading));
        box->addItems(names);
        box->setCurrentIndex(shown[column]);
        connect(box, &QComboBox::currentIndexChanged, this, &ColumnPicker::changed);
        setCellWidget(0, column, box);
        for (int row = 1; row < rowCount(); ++row) {
            if (const std::vector<std::string>& cells = preview.firstRows[row - 1];
                column < std::ssize(cells)) {
                setItem(row, column, new QTableWidgetItem(QString::fromStdString(cells[column])));
            }
        }
    }
    Q_EMIT changed();
}

std::vector<int> ColumnPicker::rolesIn(const ColumnChoice& choice) const {
    std::vector<int> all;
    for (const std::string& heading : m_headings) {
        int& role = all.emplace_back(std::ranges::count(choice.options, heading) > 0 ? kOptionRole : 0);
        for (const auto& [column, own] : choice.headings) {
            if (own == heading && !heading.empty()) {
                role = column == Column::End && role != 0 ? kSpansRole : static_cast<int>(column) + 1;
            }
        }
    }
    return all;
}

std::vector<int> ColumnPicker::roles() const {
    std::vector<int> all(columnCount());
    for (int column = 0; column < columnCount(); ++column) {
        all[column] = qobject_cast<QComboBox*>(cellWidget(0, column))->currentIndex();
    }
    return all;
}

ColumnChoice ColumnPicker::choice() const {
    const std::vector<int> chosen = roles();
    ColumnChoice choice;
    if (chosen == m_recognised) {
        return choice;
    }
    for (const Column column : kColumns) {
        choice.headings[column] = {};
    }
    for (std::size_t column = 0; column < chosen.size(); ++column) {
        if (const int role = chosen[column]; role == kSpansRole) {
            choice.headings[Column::Start] = choice.headings[Column::End] = m_headings[column];
        } else if (role > 0) {
            (role == kOptionRole ? choice.options.emplace_back() : choice.headings[kColumns[role - 1]]) =
                m_headings[column];
        }
    }
    return choice;
}

bool ColumnPicker::isComplete() const {
    const std::vector<int> chosen = roles();
    const auto timesChosen = [&](Column column) {
        return std::ranges::count(chosen, static_cast<int>(column) + 1);
    };
    return timesChosen(Column::Video) == 1 &&
           timesChosen(Column::Text) + std::ranges::count(chosen, kOptionRole) > 0 &&
           std::ranges::all_of(kColumns, [&](Column column) { return timesChosen(column) <= 1; });
}

} // namespace paralens
