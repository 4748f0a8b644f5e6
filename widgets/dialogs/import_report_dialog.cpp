#include "widgets/dialogs/import_report_dialog.h"

#include "widgets/items/result_table.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeView>

namespace paralens {

QString ImportReportDialog::summaryOf(const ImportReport& report) {
    QStringList splits;
    for (const auto& [split, count] : report.importedBySplit) {
        splits += tr("%1 in “%2”").arg(count).arg(QString::fromStdString(split));
    }
    return tr("Videos added: %1. Queries imported: %2. Already there: %3.")
        .arg(QString::number(report.videosAdded), splits.isEmpty() ? "0" : splits.join(", "),
             QString::number(report.alreadyPresent));
}

ImportReportDialog::ImportReportDialog(const ImportReport& report, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Import report"));
    resize(860, 400);
    const QStringList kinds{tr("Clipped"), tr("Set aside"), tr("Video missing"), tr("Unreadable"),
                            tr("Cut short")};
    ResultTable::Contents contents{
        {{tr("What"), {}, false}, {tr("File"), {}, false}, {tr("Line")}, {tr("Why"), {}, false}}};
    for (const ImportNote& note : report.notes) {
        contents.rows.push_back({{kinds[static_cast<int>(note.kind)], {}, true},
                                 {QString::fromStdString(note.file)},
                                 {note.line > 0 ? QString::number(note.line) : QString()},
                                 {QString::fromStdString(note.detail)}});
    }
    auto* table = new ResultTable(this);
    table->setContents(std::move(contents));
    auto* list = new QTreeView;
    list->setModel(table);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->resizeSection(1, 170);
    list->header()->resizeSection(2, 56);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->addWidget(theme::makeLabel(summaryOf(report), "title"));
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
}

} // namespace paralens
