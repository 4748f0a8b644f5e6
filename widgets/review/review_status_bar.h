#pragma once

#include "widgets/state/job_runner.h"

#include <QStatusBar>

class QLabel;

namespace paralens {

/// What was saved last and, while an errand runs, its progress and Cancel.
class ReviewStatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit ReviewStatusBar(JobRunner& errands, QWidget* parent = nullptr);

    void report(const QString& text);

private:
    QLabel* m_last;
};

} // namespace paralens
