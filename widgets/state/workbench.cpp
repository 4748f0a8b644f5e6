#include "widgets/state/workbench.h"

#include "demo/sample.h"
#include "domain/text.h"
#include "widgets/state/thread_priority.h"
#include "widgets/style/language.h"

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
    m_workersToIndex.reset();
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
    m_reads.enqueueWrite([this, change, workspace = m_workspace](Progress& progress, const Deliver& deliver) {
        if (change) {
            change(workspace->project());
        }
        progress.throwIfCancelled();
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
    m_workersToIndex = models;
    if (!m_probes.isBusy()) {
        indexWithWorkers();
    }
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

void Workbench::changeVariants(const std::function<void(Project&)>& change) {
    m_reads.enqueueWrite([this, change, workspace = m_workspace](Progress&, const Deliver& deliver) {
        change(workspace->project());
        deliver([this] { runProbe(); });
    });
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
            // The probe has started the worker by now, so two are not loaded at once.
            deliver([this] { indexWithWorkers(); });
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
