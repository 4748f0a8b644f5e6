#include "widgets/demo/demo_session.h"

#include "widgets/state/progress_text.h"
#include "widgets/state/thread_priority.h"
#include "widgets/style/language.h"

namespace paralens {

DemoSession::DemoSession(Engine& engine, std::uint64_t seed, const std::function<Bundle(Progress&)>& load)
    : m_engine(engine), m_seed(seed) {
    for (JobRunner* runner : {&m_background, &m_probes}) {
        connect(runner, &JobRunner::progressed, this,
                [this](const ProgressReport& report) { Q_EMIT working(ProgressText::of(report)); });
        connect(runner, &JobRunner::busyChanged, this, [this] { Q_EMIT working({}); });
    }
    connect(&m_probes, &JobRunner::failed, &m_state, &ProbeState::clear);
    connect(&m_background, &JobRunner::failed, this, [this](const QString& message) {
        m_obstacle = m_backstage ? QString() : message;
        if (!m_waitingText.isEmpty()) {
            m_state.clear(message);
        }
        Q_EMIT failed(message);
    });
    m_background.enqueue([this, load](Progress& progress, const JobRunner::Deliver& deliver) {
        deliver([this, bundle = std::make_shared<const Bundle>(load(progress))] {
            m_bundle = bundle;
            m_obstacle = bundle->weightsFolder.empty()
                             ? localised(whyNotLive(bundle->demo, m_engine.library()))
                             : QString();
            show(*bundle->demo.casesIn(DemoCase::Role::Stop).front());
            Q_EMIT opened();
            if (m_obstacle.isEmpty()) {
                buildStage();
            }
        });
    });
}

void DemoSession::buildStage() {
    m_background.enqueue([this, bundle = m_bundle](Progress& progress, const JobRunner::Deliver& deliver) {
        const auto backstage = std::make_shared<Backstage>();
        if (!whyNotLive(bundle->demo, m_engine.library()).empty()) {
            bundle->unpackWeights(progress);
            deliver([this, backstage, bundle] {
                // Made here, so that its thread does not inherit this job's low priority.
                backstage->ownEngine =
                    std::make_unique<Engine>(m_engine.compute(), ModelLibrary(bundle->weightsFolder));
                backstage->ownEngine->queue().run(Progress(), [] { deferToWindow(Deference::Networks); });
            });
        }
        deliver([this, backstage, bundle] {
            m_background.enqueue([=, this](Progress& ofStage, const JobRunner::Deliver& deliverStage) {
                backstage->stage = std::make_unique<Stage>(
                    backstage->ownEngine ? *backstage->ownEngine : m_engine, bundle->demo, m_seed);
                deliverStage([this, backstage] {
                    m_backstage = backstage;
                    if (!m_waitingText.isEmpty()) {
                        probe(QString(m_waitingText));
                    }
                });
                backstage->stage->index(ofStage);
            });
        });
    });
}

void DemoSession::show(const DemoCase& shown) {
    m_probes.cancelAll();
    m_waitingText.clear();
    m_case = &shown;
    m_video = shown.result.video;
    m_state.clear({});
    m_state.setResult({m_bundle, &shown.result});
    Q_EMIT caseChanged();
}

void DemoSession::showOwn(const QString& advice) {
    m_probes.cancelAll();
    m_waitingText.clear();
    m_case = nullptr;
    m_state.clear(advice);
    Q_EMIT caseChanged();
}

void DemoSession::probe(const QString& text) {
    if (!m_obstacle.isEmpty()) {
        Q_EMIT failed(m_obstacle);
        return;
    }
    showOwn(tr("Working…"));
    if (!m_backstage) {
        m_waitingText = text;
        return;
    }
    m_probes.enqueue([this, text, video = m_video, backstage = m_backstage](
                         Progress& progress, const JobRunner::Deliver& deliver) {
        const auto present = [&](ProbeResult result) {
            deliver([this, shared = std::make_shared<const ProbeResult>(std::move(result))] {
                m_state.setResult(shared);
            });
        };
        present(backstage->stage->probe(video, text.toStdString(), progress, present));
    });
}

void DemoSession::takeVideo(const std::filesystem::path& file) {
    if (!m_obstacle.isEmpty()) {
        Q_EMIT failed(m_obstacle);
        return;
    }
    showOwn(tr("Working…"));
    m_probes.enqueue([this, file](Progress&, const JobRunner::Deliver& deliver) {
        deliver([this, video = inspectVideo(file)] {
            m_video = video;
            showOwn(tr("Type a sentence about this video, and press Enter."));
        });
    });
}

} // namespace paralens
