#include "models/retrieval/t_mass.h"

#include "models/retrieval/retrieval_network.h"
#include "models/retrieval/text_pooling.h"
#include "models/retrieval/x_pool.h"

namespace paralens {
namespace {

/// All that goes into a pair's score comes from that text and that video. The published evaluator pools each
/// video with its own true caption, whatever the query, which gives the answer away.
class TMass final : public RetrievalNetwork {
public:
    explicit TMass(ModelSetup setup)
        : RetrievalNetwork(std::move(setup), "T-MASS"),
          m_pooling(m_parameters, frameWidth(), settings()),
          m_radiusWeight(m_parameters.add(
              "radius.weight",
              m_parameters.uniform({frameWidth(), settings().clips}, 1 / std::sqrt(settings().clips)))),
          m_radiusBias(m_parameters.add(
              "radius.bias", at::full({frameWidth()}, std::log(kFirstRadius / std::sqrt(frameWidth()))))),
          m_draws(m_parameters.add("draws", m_parameters.uniform({kDraws, frameWidth()}, 0.5) + 0.5,
                                   Parameters::Group::Statistics)) {}

private:
    static constexpr long kDraws = 20;
    static constexpr long kPairsAtOnce = 512;
    static constexpr double kFirstRadius = 0.5; ///< as a share of the text's length
    static constexpr double kSupportWeight = 0.8;

    /// Each is [some videos, texts, width].
    struct Pairs {
        at::Tensor videos; ///< as the text pools them, of unit length
        at::Tensor radii;
    };

    std::vector<at::Tensor> encodeVideos() override {
        const at::Tensor frames = videoClips(settings().clips);
        std::vector<at::Tensor> tensors = m_pooling.keysAndValues(frames);
        tensors.push_back(unitRows(frames));
        return tensors;
    }

    /// Joins what `cosinesOf` gives for each few videos, so that the pairs' vectors stay in the cache.
    at::Tensor overPairs(const at::Tensor& texts, const at::Tensor& queries,
                         const std::function<at::Tensor(const Pairs&)>& cosinesOf) const {
        const Mixture pooled = m_pooling.pooled(queries, encoded(0), encoded(1));
        const long count = std::max(1L, kPairsAtOnce / texts.size(0));
        const auto shares = (pooled.shares * pooled.squaredLengths().rsqrt()).split(count);
        const auto bases = pooled.basis.split(count);
        const auto ofFrames = productsWith(encoded(2), texts).contiguous().split(count);
        std::vector<at::Tensor> blocks(shares.size());
        for (std::size_t block = 0; block < blocks.size(); ++block) {
            blocks[block] = cosinesOf({at::bmm(shares[block], bases[block]),
                                       at::linear(ofFrames[block], m_radiusWeight, m_radiusBias).exp()});
        }
        return logitsOf(at::cat(blocks).transpose(0, 1));
    }

    static at::Tensor cosinesWith(const at::Tensor& points, const Pairs& pairs) {
        return (points * pairs.videos).sum(2) * (points * points).sum(2).rsqrt();
    }

    /// Of the points text + radius ⊙ draw, none of which is built. The draws are fixed, so that scores
    /// repeat.
    at::Tensor bestOfDraws(const at::Tensor& texts, const Pairs& pairs) const {
        const at::Tensor products =
            (texts * pairs.videos).sum(2, true) + at::linear(pairs.radii * pairs.videos, m_draws);
        const at::Tensor squaredLengths = 1 + 2 * at::linear(pairs.radii * texts, m_draws) +
                                          at::linear(pairs.radii * pairs.radii, m_draws * m_draws);
        return (products * squaredLengths.rsqrt()).amax(2);
    }

    GalleryScorer galleryScorer(std::span<const std::string> texts) override {
        const at::Tensor raw = adapted(texts);
        const at::Tensor draw =
            m_parameters.isInStep() ? m_parameters.uniformNoise({frameWidth()}) : at::Tensor();
        return [this, raw, draw, queries = m_pooling.queries(raw)] {
            return overPairs(raw, queries, [&](const Pairs& pairs) {
                return draw.defined() ? cosinesWith(at::addcmul(raw, pairs.radii, draw), pairs)
                                      : bestOfDraws(raw, pairs);
            });
        };
    }

    /// On one point of each text's mass, and on its support: the point of its edge that faces the video.
    at::Tensor ownLoss(const StepPlace& /*place*/) override {
        const at::Tensor raw = adapted(captions());
        const at::Tensor draws = m_parameters.uniformNoise(raw.sizes());
        const at::Tensor logits = overPairs(raw, m_pooling.queries(raw), [&](const Pairs& pairs) {
            return at::stack(
                {cosinesWith(at::addcmul(raw, pairs.radii, draws), pairs),
                 cosinesWith(at::addcmul(raw, pairs.radii, unitRows(pairs.videos - raw)), pairs)},
                2);
        });
        return contrastLoss(logits.select(2, 0)) + kSupportWeight * contrastLoss(logits.select(2, 1));
    }

    TextPooling m_pooling;
    at::Tensor m_radiusWeight;
    at::Tensor m_radiusBias;
    at::Tensor m_draws;
};

Architecture asTMass(Architecture architecture, std::string_view name, std::string_view summary) {
    architecture.name = name;
    architecture.summary = summary;
    architecture.make = makeModel<TMass>;
    return architecture;
}

} // namespace

Architecture tMass() {
    return asTMass(xPool(), "tmass",
                   "T-MASS's head at its published size, without its evaluator's leak, on the frozen encoder "
                   "with a text adapter");
}

Architecture tMassSmall() {
    return asTMass(xPoolSmall(), "tmass-small",
                   "T-MASS, reduced to layers of low rank, without its evaluator's leak, on the frozen "
                   "encoder with a text adapter");
}

} // namespace paralens
