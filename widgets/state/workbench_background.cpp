// The part of Workbench that imports, indexes, trains and runs errands.
#include "widgets/state/workbench.h"
#include "widgets/style/language.h"
#include "workflows/index.h"
#include "workflows/models/live_model.h"

#include <QScopeGuard>

#include <algorithm>
#include <utility>

namespace paralens {

using Deliver = JobRunner::Deliver;

void Workbench::sortPaths(std::vector<std::filesystem::path> paths,
                          std::function<void(const ImportRequest&)> then) {
    m_drops.enqueue([paths = std::move(paths), then = std::move(then)](Progress&, const Deliver& deliver) {
        deliver([then, request = importRequestFor(paths)] { then(request); });
    });
}

void Workbench::import(const ImportRequest& request, const std::filesystem::path& folder) {
    m_imports.push_back({request, folder});
    if (m_imports.size() == 1) {
        startImport();
    }
}

void Workbench::startImport() {
    // Indexing loses nothing by starting over, and would keep the import waiting.
    if (!m_training) {
        m_background.cancelAll();
    }
    const PendingImport job = m_imports.front();
    std::error_code absent;
    const bool isOpen = equivalent(job.folder, projectFolder(), absent);
    m_background.enqueue(
        [this, job, open = isOpen ? m_workspace : nullptr](Progress& progress, const Deliver& deliver) {
            try {
                const auto report =
                    std::make_shared<const ImportReport>(importInto(job.folder, job.request, progress));
                // The probe has started the worker by now, so two are not loaded at once.
                deliver([this] { indexWithWorkers(); });
                deliver([this, job, report,
                         workspace = open ? open : std::make_shared<Workspace>(m_engine, job.folder)] {
                    m_background.endCurrent();
                    workspace == m_workspace ? readCorpus() : adopt(workspace);
                    showModel({job.request.predictions.model.model});
                    Q_EMIT imported(report);
                    endImport();
                });
            } catch (const IncompleteImport& question) {
                deliver([this, job, message = localised(question.what())] {
                    m_background.endCurrent(message);
                    Q_EMIT importIncomplete(job.request, job.folder, message);
                    endImport();
                });
            } catch (const std::exception& error) {
                deliver([this, message = localised(error.what())] {
                    m_background.endCurrent(message);
                    Q_EMIT failed(message);
                    endImport();
                });
            }
        },
        tr("Import"));
}

void Workbench::endImport() {
    m_imports.pop_front();
    if (!m_imports.empty()) {
        startImport();
    } else if (m_workspace) {
        index();
    }
}

std::filesystem::path Workbench::importingInto() const {
    return m_imports.empty() ? std::filesystem::path() : m_imports.back().folder;
}

void Workbench::index() {
    m_background.enqueue([this, workspace = m_workspace](Progress& progress, const Deliver& deliver) {
        deliver([this, report = indexProject(*workspace, progress)] {
            readStatus([this, changed = report.newlyIndexed > 0] {
                if (changed) {
                    runProbe();
                }
            });
            if (!report.failures.empty()) {
                Q_EMIT failed(tr("%n video(s) could not be indexed. %1", nullptr,
                                 static_cast<int>(report.failures.size()))
                                  .arg(localised(report.failures.front())));
            }
        });
    });
}

void Workbench::changeIndexSettings(const IndexSettings& settings) {
    cancelBackgroundJobs();
    m_background.enqueue(
        [this, settings, workspace = m_workspace](Progress& progress, const Deliver& deliver) {
            workspace->project().setIndexSettings(
                {usableEncoder(m_engine, settings.encoder, progress), settings.sampling});
            deliver([this] {
                m_chosenModels.reset();
                showModel({});
                index();
            });
        });
}

void Workbench::train() {
    const ModelName shown = models().enhanced.value_or(models().base);
    const auto model = std::ranges::find(m_status.models, shown, &ResolvedModel::name);
    const bool isChosen = m_chosenModels && model != m_status.models.end() && model->kind != ModelKind::Files;
    train({{.models = {{isChosen ? shown.model : ""}}, .seeds = {m_seed}}});
}

void Workbench::train(const Experiment& experiment) {
    // Training indexes the videos that it needs, and the others can wait.
    if (m_imports.empty()) {
        m_background.cancelAll();
    }
    setTraining(true);
    m_background.enqueue(
        [this, experiment, workspace = m_workspace](Progress& progress, const Deliver& deliver) {
            const auto ended = qScopeGuard([&] { deliver([this] { setTraining(false); }); });
            const std::vector<TrainedRun> runs =
                runExperiment(*workspace, experiment, m_seed, progress, [&](const TrainedRun& trained) {
                    deliver([this, trained] { Q_EMIT trainingAdvanced(trained); });
                });
            const auto earlier = static_cast<int>(std::ranges::count(runs, true, &TrainedRun::wasFinished));
            deliver([this, last = runs.back().name, now = std::ssize(runs) - earlier, earlier] {
                m_chosenModels.reset();
                showModel(last);
                Q_EMIT informed(earlier == 0
                                    ? tr("Runs trained: %1.").arg(now)
                                    : tr("Runs trained: %1. Finished before, and so not trained again: %2.")
                                          .arg(now)
                                          .arg(earlier));
            });
        },
        tr("Training"));
    index();
}

void Workbench::indexWithWorkers() {
    if (!m_workersToIndex) {
        return;
    }
    const ModelPair models = *std::exchange(m_workersToIndex, {});
    for (const ModelName& name : std::set{models.base, models.enhanced.value_or(models.base)}) {
        m_background.enqueue(
            [this, name, workspace = m_workspace](Progress& progress, const Deliver& deliver) {
                if (indexWithWorker(*workspace, name, progress)) {
                    deliver([this] { runProbe(); });
                }
            });
    }
}

void Workbench::runErrand(std::function<QString(Workspace&, Progress&)> errand, const QString& title) {
    m_errands.enqueue(
        [this, errand = std::move(errand), workspace = m_workspace](Progress& progress,
                                                                    const Deliver& deliver) {
            const auto reread = qScopeGuard([&] { deliver([this] { readStatus(); }); });
            deliver([this, message = errand(*workspace, progress)] { Q_EMIT informed(message); });
        },
        title);
}

void Workbench::setTraining(bool training) {
    m_training = training;
    Q_EMIT statusChanged();
}

void Workbench::cancelBackgroundJobs() {
    m_imports.clear();
    m_background.cancelAll();
    setTraining(false);
    if (m_workspace) {
        readCorpus(); // an import may have finished just then
    }
}

} // namespace paralens
