#include "widgets/dialogs/import_flow.h"

#include "files/folders.h"
#include "widgets/dialogs/import_dialog.h"
#include "widgets/dialogs/import_report_dialog.h"
#include "widgets/dialogs/predictions_dialog.h"

#include <QDir>
#include <QStandardPaths>

namespace paralens {

ImportFlow::ImportFlow(Workbench& workbench, QWidget* window)
    : QObject(window), m_workbench(workbench), m_window(window) {
    connect(&workbench, &Workbench::importIncomplete, this, &ImportFlow::completeImport);
    connect(&workbench, &Workbench::imported, this, &ImportFlow::showReport);
}

void ImportFlow::take(const std::vector<std::filesystem::path>& paths) {
    m_workbench.sortPaths(paths, [this](const ImportRequest& request) {
        request.predictions.files.empty() ? m_workbench.import(request, target())
                                          : askForPredictions(request);
    });
}

std::filesystem::path ImportFlow::target() const {
    if (!m_workbench.importingInto().empty()) {
        return m_workbench.importingInto();
    }
    std::error_code noSample;
    if (std::filesystem::path open = m_workbench.projectFolder();
        !open.empty() && !std::filesystem::equivalent(open, sampleProjectFolder(), noSample)) {
        return open;
    }
    const QDir home(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/ParaLens");
    int number = 1;
    while (home.exists(tr("Project %1").arg(number))) {
        ++number;
    }
    return home.filePath(tr("Project %1").arg(number)).toStdString();
}

void ImportFlow::askForImport() {
    completeImport({}, target(), {});
}

void ImportFlow::askForPredictions(const ImportRequest& begun) {
    auto* dialog = new PredictionsDialog(m_workbench.status(), begun, m_window);
    // Results on the open project's queries belong in it, even if it is the sample.
    const bool staysHere = begun.queryFiles.empty() && m_workbench.workspace();
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, folder = staysHere ? m_workbench.projectFolder() : target()] {
                m_workbench.import(dialog->request(), folder);
            });
    dialog->open();
}

void ImportFlow::completeImport(const ImportRequest& begun, const std::filesystem::path& folder,
                                const QString& question) {
    auto* dialog = new ImportDialog(folder, begun, question, m_window);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_workbench.import(dialog->request(), dialog->projectFolder()); });
    dialog->open();
}

void ImportFlow::showReport(const std::shared_ptr<const ImportReport>& report) {
    Q_EMIT reported(
        ImportReportDialog::summaryOf(*report) + ' ' +
        tr("The project is in %1.").arg(QString::fromStdString(m_workbench.projectFolder().string())));
    if (!report->notes.empty()) {
        auto* dialog = new ImportReportDialog(report, m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    }
}

} // namespace paralens
