#include "widgets/state/workbench.h"

#include "demo/sample.h"
#include "domain/text.h"
#include "widgets/state/thread_priority.h"
#include "widgets/style/language.h"
#include "workflows/index.h"
#include "workflows/models/live_model.h"

#include <QScopeGuard>

#include <algorithm>
#include <utility>

namespace paralens {

using Deliver = JobRunner::Deliver;

Workbench::Workbench(Engine& engine, std::uint64_t seed, QObject* parent)
    : QObject(parent), m_engine(engine), m_seed(seed) {
    m_engine.queue().run(Progress(), [] { deferToWindow(Deference::Networks); });
    connect(&m_reads, &JobRunner::failed, this, &Workbench::failed);
    connect(&m_background, &JobRunner::failed, this, &Workbench::failed);
    connect(&m_errands, &JobRunner::failed, this, &Workbench::failed);
    connect(&m_drops, &JobRunner::failed, this, &Workbench::failed);
    connect(&m_probes, &JobRunner::failed, &m_probeState, &ProbeState::clear);
    // What is indexed can be used at once, so the list keeps up while indexing runs.
    m_statusTimer.setInterval(1500);
    connect(&m_statusTimer, &QTimer::timeout, this, [this] { readStatus(); });
    connect(&m_background, &JobRunner::busyChanged, this,
            [this](bool busy) { busy ? m_statusTimer.start() : m_statusTimer.stop(); });
    selectVideo(0);
}

std::filesystem::path Workbench::projectFolder() const {
    return m_workspace ? m_workspace->project().folder() : std::filesystem::path();
}

void Workbench::openProject(const std::filesystem::path& folder, Project::IfMissing ifMissing) {
    m_reads.enqueue([=, this](Progress&, const Deliver& deliver) {
        deliver([this, workspace = std::make_shared<Workspace>(m_engine, folder, ifMissing)] {
            m_imports.clear();
            adopt(workspace);
            index();
        });
    });
}

void Workbench::openSample() {
    m_reads.enqueue([this](Progress&, const Deliver& deliver) {
        deliver([this, folder = providedSample()] { openProject(folder); });
    });
}

void Workbench::adopt(std::shared_ptr<Workspace> workspace) {
    m_reads.cancelAll();
    m_background.cancelAll();
    m_errands.cancelAll();
    m_chosenModels.reset();
    m_testChoice = {};
    m_workspace = std::move(workspace);
    m_corpus = std::make_shared<Corpus>();
    m_status = {};
    setTraining(false);
    Q_EMIT corpusChanged();
    selectVideo(0);
    Q_EMIT projectChanged();
    readCorpus();
}

void Workbench::readCorpus(const std::function<void(Project&)>& change) {
    m_reads.enqueue([this, change, workspace = m_workspace](Progress&, const Deliver& deliver) {
        if (change) {
            change(workspace->project());
        }
        deliver([this, corpus = std::make_shared<const Corpus>(loadCorpus(workspace->project()))] {
            std::shared_ptr<const Corpus> old = std::exchange(m_corpus, corpus);
            Q_EMIT corpusChanged();
            // Freeing a large one would stall the window.
            QThreadPool::globalInstance()->start([old = std::move(old)] {});
            // Videos that are attached later take the place of those that were known by name alone.
            const auto same = std::ranges::find(corpus->queries, m_query ? m_query->id : "", &Query::id);
            if (same != corpus->queries.end() && !same->isTyped() && *same != *m_query) {
                selectQuery(*same);
            } else if (video() == nullptr) {
                selectFirst();
            }
        });
    });
    readStatus();
}

void Workbench::readStatus(const std::function<void()>& then) {
    if (!m_workspace) {
        return;
    }
    m_reads.enqueue([this, then, workspace = m_workspace](Progress&, const Deliver& deliver) {
        deliver([this, then, status = statusOf(*workspace)] {
            m_status = status;
            Q_EMIT statusChanged();
            if (then) {
                then();
            }
        });
    });
}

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
    m_background.enqueue(
        [this, job, open = job.folder == projectFolder() ? m_workspace : nullptr](Progress& progress,
                                                                                  const Deliver& deliver) {
            try {
                const auto report =
                    std::make_shared<const ImportReport>(importInto(job.folder, job.request, progress));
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

void Workbench::showModel(const ModelName& name) {
    readStatus();
    m_reads.enqueue([this, name, workspace = m_workspace](Progress&, const Deliver& deliver) {
        deliver([this, pair = name.model.empty()
                                  ? std::nullopt
                                  : std::optional(ModelRoster(workspace->project()).pairFor(name))] {
            m_chosenModels = pair ? pair : m_chosenModels;
            Q_EMIT modelsChanged();
            runProbe();
        });
    });
}

void Workbench::chooseModels(const ModelPair& models) {
    m_chosenModels = models;
    Q_EMIT modelsChanged();
    if (m_query) {
        selectQuery(Query(*m_query), m_focus);
    }
    // After the probe, which has then started the worker, so that two are not loaded at once.
    m_probes.enqueue([this, models](Progress&, const Deliver& deliver) {
        deliver([this, models] { indexWithWorkers(models); });
    });
}

void Workbench::chooseTest(const std::string& testSet, const std::string& split,
                           const Conventions& conventions) {
    m_testChoice = {.testSet = testSet, .split = split, .conventions = conventions};
    Q_EMIT testChoiceChanged();
}

EvaluateRequest Workbench::evaluationRequest() const {
    return withModels({{}, {}, m_testChoice.testSet, m_testChoice.split, m_testChoice.conventions, m_seed},
                      models());
}

void Workbench::indexWithWorkers(const ModelPair& models) {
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

void Workbench::changeVariants(const std::function<void(Project&)>& change) {
    m_reads.enqueue([this, change, workspace = m_workspace](Progress&, const Deliver& deliver) {
        change(workspace->project());
        deliver([this] { runProbe(); });
    });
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

void Workbench::selectFirst() {
    // A wording that was not trained on is the honest one to open on.
    const std::vector<Query>& queries = m_corpus->queries;
    auto unseen = std::ranges::find_if(queries, [](const Query& query) { return query.split == "test"; });
    unseen = unseen != queries.end() ? unseen : std::ranges::find_if(queries, [](const Query& query) {
        return query.split != kTrainSplit;
    });
    if (!queries.empty()) {
        selectQuery(unseen != queries.end() ? *unseen : queries.front());
    } else {
        selectVideo(m_corpus->videos.empty() ? 0 : m_corpus->videos.front().id);
    }
}

void Workbench::selectVideo(std::int64_t id) {
    m_probes.cancelAll();
    m_videoId = id;
    m_query.reset();
    m_probeState.clear(
        video() != nullptr
            ? tr("Type a sentence about this video and press Enter, or pick a query at the left.")
            : tr("Import videos to begin: drop them on this window, or use File > Import."));
    Q_EMIT selectionChanged();
}

void Workbench::selectQuery(const Query& query, const std::optional<Wording>& focus) {
    m_focus = focus;
    m_videoId = query.videoId;
    m_query = query;
    m_probeState.clear(tr("Working…"));
    Q_EMIT selectionChanged();
    runProbe();
}

void Workbench::probeText(const QString& text) {
    if (video() == nullptr) {
        return;
    }
    try {
        const bool unchanged = m_query && m_query->text == simplified(text.toStdString());
        const Query query = unchanged ? *m_query : queryFor(*m_corpus, *video(), text.toStdString());
        selectQuery(query);
        if (query.isTyped()) {
            readCorpus([query](Project& project) { project.saveQuery(query); });
        }
    } catch (const std::exception& error) {
        Q_EMIT failed(localised(error.what()));
    }
}

void Workbench::runProbe() {
    m_probes.cancelAll();
    if (!m_query || video() == nullptr) {
        return;
    }
    m_probes.enqueue(
        [this, workspace = m_workspace, corpus = m_corpus,
         request = ProbeRequest{*video(), *m_query, m_seed, m_chosenModels, {}, nullptr, m_focus}](
            Progress& progress, const Deliver& deliver) mutable {
            request.memory = &m_probeMemory;
            request.onPartial = [&](ProbeResult result) {
                deliver([this, shared = std::make_shared<const ProbeResult>(std::move(result))] {
                    m_probeState.setResult(shared);
                });
            };
            request.onPartial(probe(*workspace, *corpus, request, progress));
        });
}

void Workbench::cancelProbe() {
    if (m_probes.isBusy()) {
        m_probes.cancelAll();
        m_probeState.clear(tr("Cancelled. Press Enter in the query box to run it again."));
    }
}

void Workbench::removeTypedQuery() {
    if (m_query && m_query->isTyped()) {
        readCorpus([id = m_query->id](Project& project) { project.removeTypedQuery(id); });
        selectVideo(m_videoId);
    }
}

} // namespace paralens
