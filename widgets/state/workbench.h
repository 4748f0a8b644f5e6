#pragma once

#include "widgets/state/job_runner.h"
#include "widgets/state/probe_state.h"
#include "workflows/corpus.h"
#include "workflows/evaluate.h"
#include "workflows/import.h"
#include "workflows/probe.h"
#include "workflows/project_status.h"
#include "workflows/train.h"

#include <QTimer>

#include <optional>

namespace paralens {

/// Turns the user's wishes into jobs, and their results into state. No call on it waits for a job.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench(Engine& engine, std::uint64_t seed, QObject* parent = nullptr);

    Engine& engine() const { return m_engine; }
    const Compute& compute() const { return m_engine.compute(); }
    std::uint64_t seed() const { return m_seed; }
    /// Null with no project open.
    std::shared_ptr<Workspace> workspace() const { return m_workspace; }
    /// Empty with no project open.
    std::filesystem::path projectFolder() const;
    const Corpus& corpus() const { return *m_corpus; }
    std::shared_ptr<const Corpus> sharedCorpus() const { return m_corpus; }
    const ProjectStatus& status() const { return m_status; }
    const Video* video() const { return m_corpus->videoWithId(m_videoId); }
    const std::optional<Query>& query() const { return m_query; }
    ProbeState& probeState() { return m_probeState; }
    JobRunner& backgroundJobs() { return m_background; }
    JobRunner& probeJobs() { return m_probes; }
    JobRunner& errands() { return m_errands; }
    /// Outlives the table's dialog, so that closing that never waits for a job.
    JobRunner& tableJobs() { return m_tables; }
    JobRunner& caseJobs() { return m_cases; }
    JobRunner& recipeJobs() { return m_recipes; }
    /// The user's choice, or else the project's usual pair.
    ModelPair models() const { return m_chosenModels.value_or(m_status.usualModels); }
    const std::optional<ModelPair>& chosenModels() const { return m_chosenModels; }
    /// Of the models that are shown, on the test set and by the conventions that were last chosen.
    EvaluateRequest evaluationRequest() const;
    bool isTraining() const { return m_training; }
    bool isIdle() const {
        return !m_background.isBusy() && !m_probes.isBusy() && !m_reads.isBusy() && !m_errands.isBusy() &&
               !m_drops.isBusy();
    }

    void openProject(const std::filesystem::path& folder,
                     Project::IfMissing ifMissing = Project::IfMissing::Fail);
    void openSample();
    /// Reads the files to see what they hold, and hands back the request that would import them.
    void sortPaths(std::vector<std::filesystem::path> paths, std::function<void(const ImportRequest&)> then);
    /// Into the project at `folder`, which is made and opened if need be. Indexing follows.
    void import(const ImportRequest& request, const std::filesystem::path& folder);
    /// Empty unless an import is under way.
    std::filesystem::path importingInto() const;
    void index();
    void changeIndexSettings(const IndexSettings& settings);
    /// The model that the views show, unless that is imported results.
    void train();
    void train(const Experiment& experiment);
    void cancelBackgroundJobs();
    /// Runs beside indexing and training. The sentence that it returns is shown.
    void runErrand(std::function<QString(Workspace&, Progress&)> errand, const QString& title = {});
    void chooseModels(const ModelPair& models);
    void chooseTest(const std::string& testSet, const std::string& split, const Conventions& conventions);
    /// Applies the change, and probes again.
    void changeVariants(const std::function<void(Project&)>& change);

    void selectVideo(std::int64_t id);
    /// With `focus`, that wording is shown and selected.
    void selectQuery(const Query& query, const std::optional<Wording>& focus = {});
    /// On the selected video. The sentence is kept in the project.
    void probeText(const QString& text);
    void cancelProbe();
    void removeTypedQuery();

Q_SIGNALS:
    void projectChanged();
    void corpusChanged();
    void statusChanged();
    /// Of the video or the query.
    void selectionChanged();
    /// Another pair is shown, or one of them has been trained or imported anew.
    void modelsChanged();
    void testChoiceChanged();
    /// Any table may emit it.
    void casesRequested(const std::shared_ptr<const paralens::Evaluation>& evaluation,
                        const paralens::FigureKey& key);
    void importIncomplete(const paralens::ImportRequest& request, const std::filesystem::path& folder,
                          const QString& question);
    void trainingAdvanced(const paralens::TrainedRun& trained);
    void informed(const QString& message);
    void imported(const std::shared_ptr<const paralens::ImportReport>& report);
    void failed(const QString& message);

private:
    struct PendingImport {
        ImportRequest request;
        std::filesystem::path folder;
    };

    void startImport();
    void endImport();
    void adopt(std::shared_ptr<Workspace> workspace);
    void readCorpus(const std::function<void(Project&)>& change = {});
    void readStatus(const std::function<void()>& then = {});
    void selectFirst();
    void runProbe();
    void indexWithWorkers();
    /// Reads the status, and then shows the pair of this model or, with no name, the usual one.
    void showModel(const ModelName& name);
    void setTraining(bool training);

    Engine& m_engine;
    std::uint64_t m_seed;
    std::shared_ptr<Workspace> m_workspace;
    std::shared_ptr<const Corpus> m_corpus = std::make_shared<Corpus>();
    ProjectStatus m_status;
    std::int64_t m_videoId = 0;
    std::optional<Query> m_query;
    std::optional<Wording> m_focus;
    EvaluateRequest m_testChoice;
    std::optional<ModelPair> m_chosenModels; ///< never stored, so that opening a project starts no worker
    std::optional<ModelPair> m_workersToIndex;
    bool m_training = false;
    std::deque<PendingImport> m_imports; ///< the first is running
    ProbeState m_probeState;
    ProbeMemory m_probeMemory; ///< only for the thread of m_probes
    QTimer m_statusTimer;
    JobRunner m_reads{Priority::Interactive};
    JobRunner m_background{Priority::Background};
    JobRunner m_errands{Priority::Background};
    JobRunner m_tables{Priority::Background};
    JobRunner m_cases{Priority::Background};
    JobRunner m_recipes{Priority::Background};
    JobRunner m_drops{Priority::Interactive};
    JobRunner m_probes{Priority::Interactive};
};

} // namespace paralens
