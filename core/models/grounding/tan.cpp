#include "models/grounding/tan.h"

#include "models/grounding/fusion_network.h"

namespace paralens {
namespace {

class Tan2d final : public FusionNetwork {
public:
    explicit Tan2d(ModelSetup setup) : FusionNetwork(std::move(setup), Labels::Spans, 1, 0.45) {}

private:
    at::Tensor ownLoss(const StepPlace& /*place*/) override {
        return overlapLoss(cellLogits(ownClaims()).squeeze(2), trueOverlaps());
    }
};

} // namespace

Architecture tan2d() {
    return {.name = "2dtan",
            .summary = "2D-TAN at its published size, with MiniLM's word embeddings for GloVe",
            .task = Task::Grounding,
            .make = makeModel<Tan2d>,
            .defaults = {.text = TextKind::Lstm,
                         .tunedLayers = 6,
                         .width = 512,
                         .layers = 8,
                         .clips = 16,
                         .epochs = 20,
                         .textLearningRate = 1e-5,
                         .weightDecay = 0,
                         .leastIou = 0.5,
                         .lambda = 0.015,
                         .agreement = 0.1},
            .ownSettings = {"text", "tuned-layers", "width", "layers", "clips", "dropout",
                            "text-learning-rate", "least-iou"},
            .bestRecipe = "beside"};
}

Architecture tan2dSmall() {
    Architecture small = tan2d();
    small.name = "2dtan-small";
    small.summary =
        "2D-TAN, reduced to two narrow layers and a map of positions, with MiniLM's word embeddings for "
        "GloVe";
    small.defaults.tunedLayers = 2;
    small.defaults.width = 64;
    small.defaults.layers = 2;
    small.defaults.dropout = 0.4;
    small.defaults.epochs = 8;
    small.defaults.learningRate = 2e-3;
    small.defaults.textLearningRate = 2e-4;
    small.defaults.leastIou = 0.3;
    small.isReduced = true;
    return small;
}

} // namespace paralens
