#include "widgets/servers/servers_menu.h"

#include "widgets/dialogs/prompt_dialog.h"
#include "widgets/dialogs/worker_dialog.h"
#include "widgets/servers/job_dialog.h"
#include "widgets/style/language.h"

#include <QCheckBox>
#include <QFormLayout>

namespace paralens {

ServersMenu::ServersMenu(Workbench& workbench, QWidget* window)
    : QMenu(tr("&Server"), window), m_workbench(workbench) {
    addAction(tr("&Pack a job…"), this, [this, window] { (new JobDialog(m_workbench, window))->open(); });
    addAction(tr("&Merge a job's results…"), this, &ServersMenu::askToMerge);
    addAction(tr("&Attach a live model through ssh…"), this,
              [this, window] { (new WorkerDialog(m_workbench, window))->open(); });
    const auto enable = [this] {
        for (QAction* action : actions()) {
            action->setEnabled(m_workbench.workspace() != nullptr);
        }
    };
    connect(&workbench, &Workbench::projectChanged, this, enable);
    enable();
}

bool ServersMenu::take(const std::vector<std::filesystem::path>& paths) {
    if (paths.empty() || !std::ranges::all_of(paths, looksLikeResults)) {
        return false;
    }
    if (m_workbench.workspace()) {
        merge(paths, AfterGap::Wait);
    } else {
        Q_EMIT m_workbench.failed(
            tr("Open the project that packed this job, and then drop the results on it."));
    }
    return true;
}

void ServersMenu::askToMerge() {
    auto* dialog = new PromptDialog(tr("Merge a job's results"), tr("Merge"), parentWidget());
    dialog->addHelp(
        tr("Merge what has come back so far, and again when there is more: a second time changes "
           "nothing. You can also drop the folder on the window."));
    PathField* results = dialog->addPath(tr("Results"), PathField::Kind::FilesOrFolder,
                                         tr("The job's folder, or its folder “results”"));
    auto* skips = new QCheckBox(tr("Do not wait for trainings that are missing"));
    dialog->form()->addRow({}, skips);
    dialog->ask([=, this] { merge(results->paths(), skips->isChecked() ? AfterGap::Merge : AfterGap::Wait); },
                [=] { return !results->path().empty(); });
}

void ServersMenu::merge(const std::vector<std::filesystem::path>& paths, AfterGap afterGap) {
    const auto errand = [paths, afterGap](Workspace& workspace, Progress& progress) {
        const ResultsReport report = mergeResults(workspace, paths, afterGap, progress);
        return report.refusals.empty() ? summaryOf(report)
                                       : throw std::runtime_error(summaryOf(report).toStdString());
    };
    m_workbench.runErrand(errand, tr("Merging results"));
    // The views may now have variants, features and models that they lacked.
    m_workbench.errands().enqueue([&workbench = m_workbench](Progress&, const JobRunner::Deliver& deliver) {
        deliver([&workbench] { workbench.changeVariants([](Project&) {}); });
    });
}

QString ServersMenu::summaryOf(const ResultsReport& report) {
    constexpr std::size_t kRemarksShown = 4;
    const auto number = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    QStringList lines;
    if (report.merged > 0) {
        lines += tr("Merged. Videos indexed: %1. Queries rewritten: %2. Trainings: %3.")
                     .arg(number(report.videos), number(report.queries), number(report.trainings));
    } else if (report.parts > 0) {
        lines += tr("There was nothing new to merge.");
    }
    if (report.missing > 0) {
        lines += tr("Parts with no result yet: %1 of %2. Submit the job again, and only those are run.")
                     .arg(number(report.missing), number(report.parts));
    }
    if (report.waiting > 0) {
        lines += tr("Trainings that wait for an earlier one: %1.").arg(number(report.waiting));
    }
    for (const std::vector<std::string>* remarks : {&report.refusals, &report.notes}) {
        std::ranges::transform(std::span(*remarks).first(std::min(remarks->size(), kRemarksShown)),
                               std::back_inserter(lines),
                               [](const std::string& remark) { return localised(remark); });
    }
    return lines.join('\n');
}

} // namespace paralens
