#include "widgets/review/review_status_bar.h"

#include "widgets/state/progress_text.h"
#include "widgets/style/theme.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace paralens {

ReviewStatusBar::ReviewStatusBar(JobRunner& errands, QWidget* parent)
    : QStatusBar(parent), m_last(theme::makeLabel({}, "muted")) {
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 10, 2);
    setFixedHeight(32);
    m_last->setObjectName("last");
    m_last->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_last, 1);
    QLabel* activity = theme::makeLabel({}, "muted");
    auto* bar = new QProgressBar;
    auto* cancel = new QPushButton(tr("Cancel"));
    bar->setTextVisible(false);
    bar->setFixedWidth(180);
    bar->setAccessibleName(tr("Progress of the job"));
    cancel->setStyleSheet("padding: 2px 10px");
    cancel->setAutoDefault(true);
    for (QWidget* part : std::initializer_list<QWidget*>{activity, bar, cancel}) {
        addPermanentWidget(part);
        part->hide();
        connect(&errands, &JobRunner::progressed, part, &QWidget::show);
        connect(&errands, &JobRunner::busyChanged, part, &QWidget::hide);
    }
    connect(&errands, &JobRunner::progressed, this, [activity, bar](const ProgressReport& latest) {
        activity->setText(ProgressText::of(latest));
        showProgress(*bar, latest);
    });
    connect(cancel, &QPushButton::clicked, &errands, &JobRunner::cancelAll);
}

void ReviewStatusBar::report(const QString& text) {
    m_last->setText(text.simplified());
}

} // namespace paralens
