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

ImportReportDialog::ImportReportDialog(const ImportReport& report, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Import report"));
    resize(980, 420);
    const QStringList kinds{
        tr("Clipped"),   tr("Set aside"), tr("Video missing"),          tr("Unreadable"),
        tr("Cut short"), tr("Duplicate"), tr("Train and test overlap"), tr("No prediction"),
        tr("Suspect")};
    ResultTable::Contents contents{
        {{tr("What"), {}, false}, {tr("File"), {}, false}, {tr("Line")}, {tr("Why"), {}, false}}};
    // The rarest kinds come first, or thousands of missing videos would bury them.
    std::array<std::ptrdiff_t, ImportNote::kNames.size()> counts{};
    for (const ImportNote& note : report.notes) {
        ++counts[static_cast<std::size_t>(note.kind)];
    }
    std::vector<ImportNote> notes = report.notes;
    std::ranges::stable_sort(notes, {}, [&](const ImportNote& note) {
        return std::pair(counts[static_cast<std::size_t>(note.kind)], note.kind);
    });
    for (const ImportNote& note : notes) {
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
    list->header()->resizeSection(0, 150);
    list->header()->resizeSection(1, 170);
    list->header()->resizeSection(2, 56);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    QLabel* summary = theme::makeLabel(summaryOf(report), "title");
    summary->setWordWrap(true);
    layout->addWidget(summary);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
}

} // namespace paralens
