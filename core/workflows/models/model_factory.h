#pragma once

#include "models/architectures.h"
#include "workflows/models/encoder.h"
#include "workflows/models/roster.h"

namespace paralens {

/// Makes the models that read one kind of features, for one job: the project's encoder's, an imported set, or
/// those of a worker that returns embeddings. They share what its frozen text encoders have read, and must
/// not outlive it.
class ModelFactory {
public:
    ModelFactory(Workspace& workspace, const ResolvedModel& model, Progress& progress);

    /// False for features without a matching text encoder, which mean nothing until they are trained on.
    bool worksUntrained() const { return !m_featureSet || !m_featureSet->textEncoder.empty(); }
    /// Its frozen texts come from `embed`, unless `embedder` is given.
    std::unique_ptr<BaseModel> make(const Architecture& architecture, const TrainingSettings& settings,
                                    std::uint64_t seed, const TextEmbedder& embedder = {});
    /// The encoder itself.
    std::unique_ptr<BaseModel> untrained() { return make(adapterArchitecture(), {}, 0); }
    /// Throws, naming both, if the run learned on another encoder's features.
    std::unique_ptr<BaseModel> trained(const Run& run, const TextEmbedder& embedder = {});

    /// Whether the video has the file, or the imported features, that this model reads.
    bool canSee(const Video& video) const;
    /// Indexes those that need it.
    std::vector<SharedFeatures> featuresOf(std::span<const Video> videos);
    /// Null if it would have to be indexed.
    SharedFeatures readyFeatures(const Video& video);
    /// Names all that goes into the features of these videos, and into the texts' embeddings.
    std::string identityOn(std::span<const Video> videos) const;
    /// Names all else that an architecture's results depend on.
    std::string identityOf(const Architecture& architecture) const;
    /// From memory, else from the project, else from the encoder.
    Matrix embed(std::span<const std::string> texts);

    /// A run of this model, for the caller to complete.
    Run blankRun() const;
    /// Where `video`, or the project's sampling, is unlike what `run` was trained on.
    std::vector<std::string> caveats(const Run& run, const Video& video) const;

private:
    std::shared_ptr<TextStem> textStem(std::optional<int> topLayers);

    Workspace& m_workspace;
    Progress& m_progress;
    std::string m_name;
    std::optional<FeatureSet> m_featureSet;
    std::unique_ptr<Encoder> m_encoder;
    std::string m_identity;
    std::optional<Workspace::Features> m_frames; ///< unless the features are imported
    std::unordered_map<std::string, std::vector<float>> m_embeddings;
    std::map<std::optional<int>, std::shared_ptr<TextStem>> m_stems;
};

TrainingSettings adapterSettingsFor(const Project& project, const ResolvedModel& features);

} // namespace paralens
