#pragma once

#include "models/dual_encoder.h"
#include "workflows/workspace.h"

#include <optional>

namespace paralens {

/// Makes the project's models for one job. They share its text embeddings, which the project stores.
/// They must not outlive the factory.
class ModelFactory {
public:
    ModelFactory(Workspace& workspace, Progress& progress);

    /// "siglip" or "clip".
    std::string family();
    /// Throws unless `name` is empty or this project's model.
    void requireModel(const std::string& name);

    std::unique_ptr<BaseModel> untrained(std::uint64_t seed = 0, double learningRate = kAdapterLearningRate);
    /// Throws, naming both, if the run learned on another encoder's features.
    std::unique_ptr<BaseModel> trained(const Run& run);

    /// A run of this model on this project's features, for the caller to complete.
    Run blankRun() const;
    /// Where `video`, or the project's sampling, is unlike what `run` was trained on.
    std::vector<std::string> caveats(const Run& run, const Video& video) const;

private:
    /// From memory, else from the project, else from the encoder.
    Matrix embed(std::span<const std::string> texts);

    Workspace& m_workspace;
    Progress& m_progress;
    IndexSettings m_settings;
    std::string m_identity;
    std::map<std::string, std::vector<float>> m_embeddings;
};

/// The newest run of a recipe. With no name, the newest that used the plug-in.
std::optional<Run> latestRun(const Project& project, const std::string& recipe = {});
std::filesystem::path checkpointFile(const Project& project, const Run& run);

} // namespace paralens
