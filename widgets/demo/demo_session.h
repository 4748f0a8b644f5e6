#pragma once

#include "demo/bundle.h"
#include "demo/stage.h"
#include "widgets/state/job_runner.h"
#include "widgets/state/probe_state.h"

namespace paralens {

/// A demo that is being given. It shows cached cases at once, and runs the audience's sentences and videos on
/// a stage of its own, so that no project changes.
class DemoSession : public QObject {
    Q_OBJECT

public:
    /// `load` runs as a job. `engine` serves unless the bundle brings its own weights.
    DemoSession(Engine& engine, std::uint64_t seed, const std::function<Bundle(Progress&)>& load);

    /// Null until it is opened.
    const Demo* demo() const { return m_bundle ? &m_bundle->demo : nullptr; }
    ProbeState& state() { return m_state; }
    const Video& video() const { return m_video; }
    /// Null while the audience's own sentence or video is shown.
    const DemoCase* shownCase() const { return m_case; }
    /// Why nothing runs live; empty if it does, or soon will.
    const QString& obstacle() const { return m_obstacle; }
    bool isIdle() const { return !m_background.isBusy() && !m_probes.isBusy(); }

    void show(const DemoCase& shown);
    /// On the video that is shown.
    void probe(const QString& text);
    void takeVideo(const std::filesystem::path& file);

Q_SIGNALS:
    void opened();
    void caseChanged();
    /// With an empty text once all is done.
    void working(const QString& activity);
    void failed(const QString& message);

private:
    struct Backstage {
        std::unique_ptr<Engine> ownEngine;
        std::unique_ptr<Stage> stage;
    };
    void buildStage();
    void showOwn(const QString& advice);

    Engine& m_engine;
    std::uint64_t m_seed;
    std::shared_ptr<const Bundle> m_bundle;
    std::shared_ptr<Backstage> m_backstage;
    QString m_obstacle;
    QString m_waitingText; ///< typed before the stage was built
    ProbeState m_state;
    Video m_video;
    const DemoCase* m_case = nullptr;
    JobRunner m_background{Priority::Background};
    JobRunner m_probes{Priority::Interactive};
};

} // namespace paralens
