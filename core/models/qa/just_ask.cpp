#include "models/qa/just_ask.h"

#include "models/qa/answering_network.h"

namespace paralens {
namespace {

class JustAsk final : public AnsweringNetwork {
public:
    explicit JustAsk(ModelSetup setup)
        : AnsweringNetwork(std::move(setup)),
          m_layers(m_parameters, "joint", {settings().width, settings().layers, 8}) {}

private:
    /// The first token, after question and clips have met in the transformer.
    at::Tensor joint(const Sequences& questions, const std::vector<long>& questionOf,
                     const at::Tensor& clips) override {
        const auto [rows, packing] = m_layers(withClips(questions, questionOf, clips));
        return packing.firsts(rows);
    }

    Transformer m_layers;
};

} // namespace

Architecture justAsk() {
    return {
        .name = "justask",
        .summary =
            "Just Ask at its published size, without its pre-training, with one MiniLM for two DistilBERTs",
        .task = Task::Answering,
        .make = makeModel<JustAsk>,
        .defaults = {.tunedLayers = 6,
                     .width = 512,
                     .layers = 2,
                     .clips = 20,
                     .dropout = 0.1,
                     .epochs = 20,
                     .batch = 64,
                     .learningRate = 5e-5,
                     .textLearningRate = 5e-5},
        .ownSettings = {"text", "tuned-layers", "width", "layers", "clips", "dropout", "text-learning-rate"},
        .bestRecipe = "beside"};
}

Architecture justAskSmall() {
    Architecture small = justAsk();
    small.name = "justask-small";
    small.summary =
        "Just Ask, reduced to one narrow layer, without its pre-training, with MiniLM's top tuned";
    small.defaults = {.tunedLayers = 2,
                      .width = 128,
                      .layers = 1,
                      .clips = 4,
                      .dropout = 0.5,
                      .epochs = 10,
                      .learningRate = 3e-4,
                      .textLearningRate = 1e-4};
    small.isReduced = true;
    return small;
}

} // namespace paralens
