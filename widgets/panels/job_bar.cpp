#include "widgets/panels/job_bar.h"

#include "widgets/state/progress_text.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace paralens {

JobBar::JobBar(Workbench& workbench, QWidget* parent)
    : QStatusBar(parent),
      m_workbench(workbench),
      m_activity(theme::makeLabel({}, "muted")),
      m_bar(new QProgressBar),
      m_button(new QPushButton) {
    setSizeGripEnabled(false);
    setContentsMargins(10, 0, 10, 2);
    setFixedHeight(32);
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(180);
    m_button->setObjectName("jobButton");
    m_button->setStyleSheet("padding: 2px 10px");
    addWidget(m_activity);
    addWidget(m_bar);
    addWidget(m_button);
    const Compute& compute = workbench.compute();
    addPermanentWidget(theme::makeLabel(
        (compute.device == Device::Cuda ? tr("Runs on the GPU (CUDA), in %1") : tr("Runs on the CPU, in %1"))
            .arg(QString::fromStdString(compute.precisionName())),
        "muted"));
    auto* jobs = new QToolButton;
    jobs->setText(tr("Jobs"));
    addPermanentWidget(jobs);
    connect(jobs, &QToolButton::clicked, this, &JobBar::jobsRequested);

    for (const auto& [runner, latest] : {std::pair{&workbench.backgroundJobs(), &m_background},
                                         {&workbench.errands(), &m_errand},
                                         {&workbench.probeJobs(), &m_probe}}) {
        connect(runner, &JobRunner::progressed, this, [this, slot = latest](const ProgressReport& report) {
            *slot = report;
            refresh();
        });
        connect(runner, &JobRunner::busyChanged, this, [this, slot = latest] {
            slot->reset();
            refresh();
        });
    }
    connect(&workbench, &Workbench::statusChanged, this, &JobBar::refresh);
    connect(m_button, &QPushButton::clicked, this, &JobBar::act);
    refresh();
}

void JobBar::refresh() {
    const std::optional<ProgressReport>& report = m_probe ? m_probe : m_errand ? m_errand : m_background;
    const std::size_t videos = m_workbench.status().videoFiles;
    const std::size_t indexed = m_workbench.status().indexedVideos.size();
    m_bar->setVisible(report.has_value());
    m_button->setVisible(report || (indexed < videos && !m_workbench.backgroundJobs().isBusy()));
    m_button->setText(report ? tr("Cancel") : tr("Resume indexing"));
    if (report) {
        m_activity->setText(ProgressText::of(*report));
        showProgress(*m_bar, *report);
    } else {
        const QString sampling = localised(m_workbench.status().settings.sampling.describe());
        m_activity->setText(
            videos == 0 ? QString()
                        : tr("Videos indexed: %1 of %2, at %3").arg(indexed).arg(videos).arg(sampling));
    }
}

void JobBar::act() {
    if (m_probe) {
        m_workbench.cancelProbe();
    } else if (m_errand) {
        m_workbench.errands().cancelAll();
    } else if (m_background) {
        m_workbench.cancelBackgroundJobs();
    } else {
        m_workbench.index();
    }
}

} // namespace paralens
