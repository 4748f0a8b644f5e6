#include "models/retrieval/x_pool.h"

#include "models/retrieval/retrieval_network.h"
#include "models/retrieval/text_pooling.h"

namespace paralens {
namespace {

class XPool final : public RetrievalNetwork {
public:
    explicit XPool(ModelSetup setup)
        : RetrievalNetwork(std::move(setup), "X-Pool"), m_pooling(m_parameters, frameWidth(), settings()) {}

private:
    std::vector<at::Tensor> encodeVideos() override {
        return m_pooling.keysAndValues(videoClips(settings().clips));
    }

    GalleryScorer galleryScorer(std::span<const std::string> texts) override {
        const at::Tensor raw = adapted(texts);
        return [this, raw, queries = m_pooling.queries(raw)] {
            const Mixture pooled = m_pooling.pooled(queries, encoded(0), encoded(1));
            const at::Tensor cosines = (pooled.shares * productsWith(pooled.basis, raw)).sum(2, true) *
                                       pooled.squaredLengths().rsqrt();
            return logitsOf(cosines.squeeze(2).t());
        };
    }

    at::Tensor ownLoss(const StepPlace& /*place*/) override {
        return contrastLoss(galleryScorer(captions())());
    }

    TextPooling m_pooling;
};

} // namespace

Architecture xPool() {
    return {.name = "xpool",
            .summary = "X-Pool's head at its published size, on the frozen encoder with a text adapter",
            .task = Task::Retrieval,
            .make = makeModel<XPool>,
            .defaults = {.clips = 12,
                         .dropout = 0.3,
                         .epochs = 5,
                         .learningRate = 3e-5,
                         .textLearningRate = 1e-4,
                         .weightDecay = 0.2,
                         .lambda = 0.3},
            .ownSettings = {"clips", "rank", "dropout", "text-learning-rate"},
            .bestRecipe = "swap"};
}

Architecture xPoolSmall() {
    Architecture small = xPool();
    small.name = "xpool-small";
    small.summary = "X-Pool, reduced to layers of low rank, on the frozen encoder with a text adapter";
    small.defaults.rank = 64;
    small.defaults.epochs = 4;
    small.defaults.learningRate = 4e-4;
    small.defaults.textLearningRate = 3e-4;
    small.isReduced = true;
    return small;
}

} // namespace paralens
