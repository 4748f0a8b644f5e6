#pragma once

#include "domain/progress.h"

#include <QCoreApplication>

class QProgressBar;

namespace paralens {

class ProgressText {
    Q_DECLARE_TR_FUNCTIONS(paralens::ProgressText)

public:
    /// The activity, and the time that is left.
    static QString of(const ProgressReport& report);
};

void showProgress(QProgressBar& bar, const ProgressReport& report);

} // namespace paralens
