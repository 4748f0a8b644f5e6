#include "widgets/dialogs/import_report_dialog.h"

#include "widgets/items/import_notes_model.h"
#include "widgets/style/filter_box.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QTableView>

namespace paralens {

QString ImportReportDialog::summaryOf(const ImportReport& report) {
    QStringList splits;
    for (const auto& [split, count] : report.importedBySplit) {
        splits += tr("%1 in “%2”").arg(count).arg(QString::fromStdString(split));
    }
    QStringList sentences;
    const auto add = [&](const QString& sentence, std::ptrdiff_t count) {
        if (count > 0) {
            sentences += sentence.arg(count);
        }
    };
    add(tr("Videos added: %1."), report.videosAdded);
    add(tr("Videos with new features: %1."), report.featuresAdded);
    add(tr("Lengths, paths or splits read: %1."), report.videosDescribed);
    if (!splits.isEmpty()) {
        sentences += tr("Queries imported: %1.").arg(splits.join(", "));
    }
    add(tr("Already there: %1."), report.alreadyPresent);
    add(tr("Moved to another split: %1."), report.moved);
    add(tr("Clipped: %1."), report.count(ImportNote::Kind::Clipped));
    add(tr("Set aside: %1."), report.count(ImportNote::Kind::SetAside));
    add(tr("Variants added: %1."), report.variantsAdded);
    add(tr("Loss records: %1."), report.lossRecords);
    for (const Coverage& each : report.coverage) {
        sentences += (each.wasPresent ? tr("%1 was there already, and covers %2 of %3 wordings.")
                                      : tr("%1 covers %2 of %3 wordings."))
                         .arg(QString::fromStdString(each.file), QString::number(each.predicted),
                              QString::number(each.wordings));
    }
    return sentences.isEmpty() ? tr("Nothing was new.") : sentences.join(' ');
}

ImportReportDialog::ImportReportDialog(const std::shared_ptr<const ImportReport>& report, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Import report"));
    resize(980, 420);
    auto* list = new QTableView;
    auto* shown = new QSortFilterProxyModel(this);
    shown->setSourceModel(new ImportNotesModel(report, this));
    shown->setFilterKeyColumn(-1);
    shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* filter = new FilterBox(tr("Filter the notes"));
    filter->answerFindIn(this);
    connect(filter, &QLineEdit::textChanged, shown, &QSortFilterProxyModel::setFilterFixedString);
    list->setModel(shown);
    list->setAccessibleName(windowTitle());
    list->setTabKeyNavigation(false);
    list->setShowGrid(false);
    list->setWordWrap(false);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->verticalHeader()->hide();
    list->verticalHeader()->setDefaultSectionSize(22);
    list->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    list->horizontalHeader()->setHighlightSections(false);
    list->horizontalHeader()->setStretchLastSection(true);
    for (int column = 0; const int width : {160, 190, 60}) {
        list->setColumnWidth(column++, width);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    QLabel* summary = theme::makeLabel(summaryOf(*report), "title");
    summary->setWordWrap(true);
    layout->addWidget(summary);
    layout->addWidget(filter);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
}

} // namespace paralens
