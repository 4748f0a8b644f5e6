#pragma once

#include "workflows/import.h"

#include <QDialog>

namespace paralens {

/// What an import clipped, set aside or could not find, by line.
class ImportReportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportReportDialog(const std::shared_ptr<const ImportReport>& report, QWidget* parent = nullptr);

    static QString summaryOf(const ImportReport& report);
};

} // namespace paralens
