#pragma once

#include "domain/matrix.h"
#include "domain/prediction.h"
#include "domain/query.h"
#include "domain/video.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace at {
class Tensor;
}

namespace paralens {

using SharedFeatures = std::shared_ptr<const VideoFeatures>;

/// What a text is held against: the whole video unless it has a span, and for a question an answer too.
struct Target {
    std::optional<Span> span;
    std::string answer;
};

/// That a text is true of a target.
struct Claim {
    std::string text;
    Target target;
};

struct Example {
    SharedFeatures video;
    Claim claim;
    std::vector<std::string> wrongAnswers;
    std::vector<Span> otherSpans; ///< where the claim is true as well
};

/// The logit of each claim about one video.
using ClaimScorer = std::function<std::vector<double>(std::span<const Claim>)>;

/// For a model with one text input, an answer follows its question.
inline std::string statementOf(const Claim& claim) {
    return claim.text + (claim.text.empty() || claim.target.answer.empty() ? "" : " ") + claim.target.answer;
}

/// One claim for each option of a multiple-choice question.
std::vector<Claim> optionClaims(const Query& question);

/// A claim about the video of one example of a batch.
struct BatchClaim {
    std::size_t example = 0;
    Claim claim;
};

struct Scores;
/// Scores claims on the batch's videos, which the model has encoded already.
using BatchScorer = std::function<Scores(std::span<const BatchClaim>)>;

/// The plug-in's share of the loss for the current batch. The model calls it, with gradients on, in whichever
/// part of its step trains the text side, and adds the result to its own loss. Empty without the plug-in.
using PluginTerm = std::function<at::Tensor(const BatchScorer&)>;

struct StepPlace {
    int step = 0;
    int steps = 1;
    std::uint64_t seed = 0; ///< of all that is random in this step

    double share() const { return (step + 0.5) / steps; }
};

/// All that the plug-in and the workflows know of a video-language model. Each call encodes a video once,
/// however many texts it is given.
class BaseModel {
public:
    virtual ~BaseModel() = default;

    /// One logit for each claim, with gradients: the model's own score over its own temperature.
    virtual at::Tensor logits(const VideoFeatures& video, std::span<const Claim> claims) = 0;
    virtual std::vector<Grounding> ground(const VideoFeatures& video, std::span<const std::string> texts) = 0;
    /// Texts by videos.
    virtual Matrix scoreVideos(std::span<const std::string> texts,
                               std::span<const SharedFeatures> videos) = 0;

    /// Word of texts that are to be scored, so that they can be read in large batches.
    virtual void expect(std::span<const std::string> /*texts*/) {}

    /// One update of the weights. Returns the loss.
    virtual double trainStep(std::span<const Example> batch, const PluginTerm& pluginTerm,
                             const StepPlace& place) = 0;
    /// What training changes.
    virtual NamedMatrices weights() const = 0;
    virtual void loadWeights(const NamedMatrices& weights) = 0;
    /// What else it takes to go on with a training.
    virtual NamedMatrices optimizerState() { return {}; }
    virtual void loadOptimizerState(const NamedMatrices& /*state*/) {}

    /// `logits` as plain numbers.
    std::vector<double> score(const VideoFeatures& video, std::span<const Claim> claims);
    ClaimScorer scorerOn(const VideoFeatures& video) {
        return [this, &video](std::span<const Claim> claims) { return score(video, claims); };
    }
};

} // namespace paralens
