#pragma once

#include "workflows/models/kept_models.h"
#include "workflows/models/model_factory.h"

namespace paralens {

/// A model that can be asked about any text: one of ours, or a worker. It serves one job.
class LiveModel {
public:
    virtual ~LiveModel() = default;

    /// Under Retrieval, it also scores claims.
    virtual bool does(Task task) const = 0;
    /// Whether the video has what this model reads.
    virtual bool canSee(const Video& video) const = 0;
    /// `own`, then those of `others` that can be ranked with no long wait.
    virtual std::vector<Video> galleryAround(const Video& own, std::span<const Video> others) = 0;
    /// Names all that goes into its predictions on these videos.
    virtual std::string identityOn(std::span<const Video> videos) const = 0;
    virtual std::string sampling() const { return {}; }
    virtual std::vector<std::string> caveats(const Video& /*longest*/) const { return {}; }

    /// Word of what is to come, so that it can be done in large batches.
    virtual void expect(std::span<const Video> /*videos*/, std::span<const std::string> /*texts*/) {}
    /// What Grounding::frameLogits are of; empty if it has no curves.
    virtual std::vector<Span> binsOf(const Video& /*video*/) { return {}; }
    virtual std::vector<Grounding> ground(const Video& video, std::span<const std::string> texts) = 0;
    virtual std::vector<double> score(const Video& video, std::span<const Claim> claims) = 0;
    /// Texts by videos.
    virtual Matrix scoreVideos(std::span<const std::string> texts, std::span<const Video> videos) = 0;
};

/// Loads models for one job. They share their encoders, and must not outlive it.
class ModelLoader {
public:
    /// With `kept`, a trained model is loaded at once, or taken from there. Otherwise it is loaded on first
    /// need.
    ModelLoader(Workspace& workspace, Progress& progress, KeptModels* kept = nullptr)
        : m_workspace(workspace), m_progress(progress), m_kept(kept) {}

    /// `seed` is an index into the model's runs, if it has any. Null for features that mean nothing
    /// untrained.
    std::unique_ptr<LiveModel> load(const ResolvedModel& model, std::size_t seed = 0);

private:
    Workspace& m_workspace;
    Progress& m_progress;
    KeptModels* m_kept;
    std::map<std::string, ModelFactory> m_factories;
};

/// Of a model that is being trained.
std::unique_ptr<LiveModel> liveModelOf(ModelFactory& factory, std::shared_ptr<BaseModel> model,
                                       Progress& progress);

/// If the model is a worker that gives embeddings, indexes the project's videos with it. False for any other.
bool indexWithWorker(Workspace& workspace, const ModelName& name, Progress& progress);

/// Why ModelLoader gave none, and what to do.
std::string whyUntrainedIsUseless(const ResolvedModel& model);

} // namespace paralens
