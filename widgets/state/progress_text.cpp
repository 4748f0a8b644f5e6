#include "widgets/state/progress_text.h"

#include "widgets/style/language.h"

#include <QProgressBar>

#include <cmath>

namespace paralens {

QString ProgressText::of(const ProgressReport& report) {
    const QString activity = localised(report.activity);
    if (!report.secondsLeft) {
        return activity + "…";
    }
    return *report.secondsLeft < 90
               ? tr("%1, about %2 s left").arg(activity).arg(std::ceil(*report.secondsLeft))
               : tr("%1, about %2 min left").arg(activity).arg(std::round(*report.secondsLeft / 60));
}

void showProgress(QProgressBar& bar, const ProgressReport& report) {
    bar.setMaximum(report.fraction ? 1000 : 0);
    bar.setValue(static_cast<int>(report.fraction.value_or(0) * 1000));
}

} // namespace paralens
