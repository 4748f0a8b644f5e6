#include "models/grounding/mmn.h"

#include "models/grounding/matching_network.h"

namespace paralens {
namespace {

class Mmn final : public MatchingNetwork {
public:
    using MatchingNetwork::MatchingNetwork;

private:
    static constexpr double kMargin = 0.4;

    /// InfoNCE both ways: a sentence against all cells, and its best cell against all sentences.
    at::Tensor matchingLoss(const Matches& matches) override {
        const at::Tensor positives =
            matches.logits.gather(1, matches.best.unsqueeze(1)).squeeze(1) - kMargin * kScale;
        const at::Tensor negatives = matches.without(matches.isTrue);
        return at::softplus(negatives.logsumexp(1) - positives).mean() +
               at::softplus(negatives.index_select(1, matches.best).logsumexp(0) - positives).mean();
    }
};

} // namespace

Architecture mmn() {
    return {.name = "mmn",
            .summary = "MMN at its published size, with MiniLM for DistilBERT",
            .task = Task::Grounding,
            .make = makeModel<Mmn>,
            .defaults = {.tunedLayers = 6,
                         .width = 512,
                         .layers = 8,
                         .clips = 16,
                         .epochs = 18,
                         .batch = 48,
                         .textLearningRate = 1e-5,
                         .matching = 0.05,
                         .leastIou = 0.5,
                         .lambda = 0.015,
                         .agreement = 0.1},
            .ownSettings = {"text", "tuned-layers", "width", "layers", "clips", "dropout",
                            "text-learning-rate", "matching", "least-iou"},
            .bestRecipe = "beside",
            .batchesByVideo = true};
}

Architecture mmnSmall() {
    Architecture small = mmn();
    small.name = "mmn-small";
    small.summary = "MMN, reduced to three narrow layers and a map of positions, with MiniLM's top tuned";
    small.defaults = {.tunedLayers = 2,
                      .width = 64,
                      .layers = 3,
                      .clips = 16,
                      .dropout = 0.4,
                      .epochs = 10,
                      .batch = 16,
                      .learningRate = 1e-3,
                      .textLearningRate = 2e-4,
                      .matching = 0.01,
                      .leastIou = 0.3,
                      .lambda = 0.015,
                      .agreement = 0.1};
    small.isReduced = true;
    return small;
}

} // namespace paralens
