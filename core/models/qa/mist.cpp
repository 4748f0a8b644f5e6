#include "models/qa/mist.h"

#include "domain/error.h"
#include "domain/text.h"
#include "models/qa/answering_network.h"

namespace paralens {
namespace {

/// Features have no patches, so the frames of the chosen segment stand in for its regions.
class Mist final : public AnsweringNetwork {
public:
    explicit Mist(ModelSetup setup)
        : AnsweringNetwork(std::move(setup)),
          m_query(m_parameters, "query", settings().width, settings().width),
          m_key(m_parameters, "key", settings().width, settings().width),
          m_segmentMark(m_parameters.add("segment_mark", m_parameters.normal({settings().width}, 0.1))),
          m_layers(m_parameters, "joint", {settings().width, settings().layers, 8, 2, 0.3}) {
        if (settings().clips % kFramesInASegment != 0) {
            throw Error("The setting clips", concat("this model needs a multiple of ", kFramesInASegment));
        }
    }

private:
    static constexpr int kFramesInASegment = 4;

    /// One-hot rows. In training each is drawn from its softmax, and has that softmax's gradient.
    at::Tensor choices(at::Tensor logits) {
        if (m_parameters.isTraining()) {
            logits = logits - (-m_parameters.uniformNoise(logits.sizes()).clamp_min(1e-9).log()).log();
        }
        const at::Tensor soft = logits.softmax(1);
        return at::one_hot(logits.argmax(1), logits.size(1)) + (soft - soft.detach());
    }

    at::Tensor joint(const Sequences& questions, const std::vector<long>& questionOf,
                     const at::Tensor& clips) override {
        const at::Tensor frames = clips.unflatten(1, {-1, kFramesInASegment});
        const at::Tensor segments = frames.mean(2);
        const at::Tensor queries = m_query(questions.packing.means(questions.rows))
                                       .index_select(0, indexTensor(questionOf, device()));
        const at::Tensor logits =
            (m_key(segments).to(at::kFloat) * queries.unsqueeze(1)).sum(2) / std::sqrt(settings().width);
        const at::Tensor chosen = (frames * choices(logits).unsqueeze(2).unsqueeze(2)).sum(1);
        const auto [rows, packing] =
            m_layers(withClips(questions, questionOf, at::cat({segments + m_segmentMark, chosen}, 1)));
        return packing.means(rows);
    }

    Dense m_query;
    Dense m_key;
    at::Tensor m_segmentMark;
    Transformer m_layers;
};

} // namespace

Architecture mist() {
    return {
        .name = "mist",
        .summary =
            "MIST at its published size, without regions, with one MiniLM for CLIP's text tower and BERT",
        .task = Task::Answering,
        .make = makeModel<Mist>,
        .defaults = {.tunedLayers = 6,
                     .width = 512,
                     .layers = 2,
                     .clips = 32,
                     .dropout = 0.3,
                     .epochs = 30,
                     .batch = 64,
                     .learningRate = 4e-5,
                     .textLearningRate = 4e-5},
        .ownSettings = {"text", "tuned-layers", "width", "layers", "clips", "dropout", "text-learning-rate"},
        .bestRecipe = "beside"};
}

Architecture mistSmall() {
    Architecture small = mist();
    small.name = "mist-small";
    small.summary = "MIST, reduced to one narrow layer, without regions, with MiniLM's top tuned";
    small.defaults = {.tunedLayers = 2,
                      .width = 128,
                      .layers = 1,
                      .clips = 12,
                      .dropout = 0.5,
                      .epochs = 8,
                      .learningRate = 3e-4,
                      .textLearningRate = 1e-4};
    small.isReduced = true;
    return small;
}

} // namespace paralens
