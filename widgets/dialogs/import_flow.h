#pragma once

#include "widgets/state/workbench.h"

namespace paralens {

/// Leads an import from dropped files or a menu, through whatever has to be asked, to its report.
class ImportFlow : public QObject {
    Q_OBJECT

public:
    ImportFlow(Workbench& workbench, QWidget* window);

    void take(const std::vector<std::filesystem::path>& paths);
    void askForImport();
    void askForPredictions(const ImportRequest& begun = {});

Q_SIGNALS:
    void reported(const QString& summary);

private:
    /// The open project or, so that the sample stays as it is, a new one.
    std::filesystem::path target() const;
    void completeImport(const ImportRequest& begun, const std::filesystem::path& folder,
                        const QString& question);
    void showReport(const std::shared_ptr<const ImportReport>& report);

    Workbench& m_workbench;
    QWidget* m_window;
};

} // namespace paralens
