#pragma once

#include "models/base_model.h"

#include <map>

namespace paralens::test {

/// The kinds of base model that the plug-in has to fit.
enum class FakeKind {
    DualEncoder, ///< a cosine over a temperature
    Fusion,      ///< a network over the joined text and video, with no cosine
    Answering,   ///< the question gates a match between answer and video
    Alternating  ///< two optimisers in turn, and only the second trains the text side
};

/// A tiny model for the toy task. Its own loss only holds true claims near 0, so any ranking that it
/// learns comes from the plug-in.
std::unique_ptr<BaseModel> makeFakeModel(FakeKind kind);

/// Looks its logits up by "text" or "text answer", learns nothing, and records what it is given.
class ScriptedModel final : public BaseModel {
public:
    std::map<std::string, float> logitsByText;
    float count = 0;
    std::vector<Example> examples;
    std::vector<std::vector<Claim>> contrasts;

    at::Tensor logits(const VideoFeatures& video, std::span<const Claim> claims) override;
    std::vector<Grounding> ground(const VideoFeatures&, std::span<const std::string>) override { return {}; }
    Matrix scoreVideos(std::span<const std::string>, std::span<const SharedFeatures>) override { return {}; }
    /// Returns the plug-in's term alone.
    double trainStep(std::span<const Example> batch, const PluginTerm& pluginTerm,
                     const StepPlace& place) override;
    /// Its one weight counts the examples that it has been given.
    NamedMatrices weights() const override { return {{"count", {1, {count}}}}; }
    void loadWeights(const NamedMatrices& weights) override { count = weights.at("count").values[0]; }
};

} // namespace paralens::test
