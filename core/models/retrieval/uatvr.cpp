#include "models/retrieval/uatvr.h"

#include "domain/text.h"
#include "models/retrieval/retrieval_network.h"

namespace paralens {
namespace {

/// The words of texts, or the frames of videos, as they are matched.
struct WeightedTokens {
    at::Tensor directions; ///< [sequences, longest, width]; padding repeats the first token
    at::Tensor weights;    ///< [sequences, longest]; 0 at padding
    at::Tensor summaries;  ///< the transformer's mean state
};

/// One side of UATVR. A sequence opens with the added tokens, which start as the embedding of the whole.
class TokenSide {
public:
    static constexpr long kAddedTokens = 2;

    struct Gaussians {
        at::Tensor samples; ///< kSamples rows for each sequence, of unit length
        at::Tensor divergence;
    };
    static constexpr long kSamples = 7;

    TokenSide(Parameters& parameters, const std::string& name, long width, long mostTokens,
              const TransformerShape& shape)
        : m_parameters(parameters),
          m_narrowing(parameters, name + ".narrowing", width, shape.width),
          m_places(parameters.add(name + ".places",
                                  parameters.normal({kAddedTokens + mostTokens, shape.width}, 0.3))),
          m_layers(parameters, name, shape),
          m_change(Dense::constant(parameters, name + ".change", shape.width, width)),
          m_weight(parameters, name + ".weight", {shape.width, shape.width, 1}),
          m_mean(Dense::constant(parameters, name + ".mean", shape.width, width)),
          m_logDeviation(Dense::constant(parameters, name + ".deviation", shape.width, width)) {}

    /// `rows` are of unit length, and end to end.
    WeightedTokens operator()(const at::Tensor& rows, std::vector<long> lengths) const {
        const Packing packing(std::move(lengths), rows.device());
        const at::Tensor& isReal = packing.isReal();
        const at::Tensor scaled = packing.filled(rows) * std::sqrt(rows.size(1));
        const at::Tensor places =
            packing.packed(m_places.slice(0, 0, isReal.size(1)).expand({isReal.size(0), -1, -1}));
        const at::Tensor states = m_layers({m_narrowing(scaled) + places, packing}).rows;
        const at::Tensor directions = packing.padded(unitRows(scaled + m_change(states)));
        // One word says less than the whole, so the added tokens start with most of the weight.
        const at::Tensor headStart = 3 * (at::arange(isReal.size(1), rows.device()) < kAddedTokens);
        const at::Tensor logits = packing.padded(m_weight(states)).squeeze(2) + headStart;
        return {at::where(isReal.unsqueeze(2), directions, directions.slice(1, 0, 1)),
                logits.masked_fill(isReal.logical_not(), kNoLogit).softmax(1), packing.means(states)};
    }

    Gaussians gaussians(const WeightedTokens& tokens) const {
        const at::Tensor pooled = unitRows(at::bmm(tokens.weights.unsqueeze(1), tokens.directions));
        const at::Tensor means = pooled * std::sqrt(pooled.size(2)) + m_mean(tokens.summaries).unsqueeze(1);
        const at::Tensor logDeviations = m_logDeviation(tokens.summaries).unsqueeze(1).to(at::kFloat);
        const at::Tensor noise = m_parameters.normalNoise({means.size(0), kSamples, means.size(2)});
        return {unitRows(means + logDeviations.exp() * noise).flatten(0, 1),
                ((means.square() + (2 * logDeviations).exp() - 1) / 2 - logDeviations).sum(2).mean()};
    }

private:
    Parameters& m_parameters;
    Dense m_narrowing;
    at::Tensor m_places;
    Transformer m_layers;
    Dense m_change;
    Perceptron m_weight;
    Dense m_mean;
    Dense m_logDeviation;
};

class Uatvr final : public RetrievalNetwork {
public:
    explicit Uatvr(ModelSetup setup)
        : RetrievalNetwork(std::move(setup), "UATVR"),
          m_words(m_parameters, "words", frameWidth(), kMostWords, shape()),
          m_frames(m_parameters, "frames", frameWidth(), settings().clips, shape()) {}

private:
    static constexpr long kMostWords = 32;
    static constexpr double kSamplesWeight = 0.01;
    static constexpr double kDivergenceWeight = 1e-4;

    TransformerShape shape() const { return {settings().width, settings().layers, 8, 4, settings().dropout}; }

    std::vector<at::Tensor> encodeVideos() override {
        const at::Tensor frames = videoClips(settings().clips);
        const at::Tensor all =
            at::cat({frames.mean(1, true).expand({-1, TokenSide::kAddedTokens, -1}), frames}, 1);
        const auto [directions, weights, summaries] =
            m_frames(unitRows(all).flatten(0, 1), std::vector(all.size(0), all.size(1)));
        return {directions, weights, summaries};
    }

    /// An encoder gives one embedding for a text, so each word is embedded as a text of its own.
    WeightedTokens tokensOf(std::span<const std::string> texts) const {
        Distinct<std::string> pieces;
        std::vector<long> pieceOf;
        std::vector<long> lengths;
        for (const std::string& text : texts) {
            std::vector<std::string> words = lowerWords(text);
            words.resize(std::min<std::size_t>(words.size(), kMostWords));
            pieceOf.insert(pieceOf.end(), TokenSide::kAddedTokens, pieces.numberOf(text));
            std::ranges::transform(words, std::back_inserter(pieceOf),
                                   [&](const std::string& word) { return pieces.numberOf(word); });
            lengths.push_back(TokenSide::kAddedTokens + std::ssize(words));
        }
        return m_words(adapted(pieces.values()).index_select(0, indexTensor(pieceOf, device())),
                       std::move(lengths));
    }

    /// Each word takes its best frame, and each frame its best word.
    at::Tensor matchLogits(const WeightedTokens& words) const {
        const at::Tensor& frames = encoded(0);
        const at::Tensor cosines =
            at::linear(words.directions, frames.flatten(0, 1)).unflatten(2, {frames.size(0), -1});
        return logitsOf(((std::get<0>(cosines.max(3)) * words.weights.unsqueeze(2)).sum(1) +
                         (std::get<0>(cosines.max(1)) * encoded(1)).sum(2)) /
                        2);
    }

    GalleryScorer galleryScorer(std::span<const std::string> texts) override {
        return [this, words = tokensOf(texts)] { return matchLogits(words); };
    }

    /// NCE both ways, in which all samples of the true partner are positives together.
    at::Tensor samplesLoss(const at::Tensor& ofTexts, const at::Tensor& ofVideos) const {
        const at::Tensor logits = logitsOf(at::linear(ofTexts, ofVideos));
        const at::Tensor isOther =
            videoIndices(ownClaims()).repeat_interleave(TokenSide::kSamples).unsqueeze(1) !=
            at::arange(std::ssize(videos()), device()).repeat_interleave(TokenSide::kSamples);
        const at::Tensor positives = logits.masked_fill(isOther, kNoLogit);
        return ((logits.logsumexp(1) - positives.logsumexp(1)).mean() +
                (logits.logsumexp(0) - positives.logsumexp(0)).mean()) /
               2;
    }

    at::Tensor ownLoss(const StepPlace& /*place*/) override {
        const WeightedTokens words = tokensOf(captions());
        const TokenSide::Gaussians ofTexts = m_words.gaussians(words);
        const TokenSide::Gaussians ofVideos = m_frames.gaussians({encoded(0), encoded(1), encoded(2)});
        return contrastLoss(matchLogits(words)) +
               kSamplesWeight * samplesLoss(ofTexts.samples, ofVideos.samples) +
               kDivergenceWeight * (ofTexts.divergence + ofVideos.divergence);
    }

    TokenSide m_words;
    TokenSide m_frames;
};

} // namespace

Architecture uatvr() {
    return {.name = "uatvr",
            .summary =
                "UATVR's head at its published size, on the frozen encoder with a text adapter, each word "
                "embedded alone",
            .task = Task::Retrieval,
            .make = makeModel<Uatvr>,
            .defaults = {.width = 512,
                         .layers = 4,
                         .clips = 12,
                         .epochs = 5,
                         .batch = 64,
                         .learningRate = 5e-5,
                         .textLearningRate = 1e-4,
                         .weightDecay = 0.2,
                         .lambda = 0.3},
            .ownSettings = {"width", "layers", "clips", "dropout", "text-learning-rate"},
            .bestRecipe = "swap"};
}

Architecture uatvrSmall() {
    Architecture small = uatvr();
    small.name = "uatvr-small";
    small.summary =
        "UATVR, reduced to one narrow layer, on the frozen encoder with a text adapter, each word embedded "
        "alone";
    small.defaults.width = 64;
    small.defaults.layers = 1;
    small.defaults.dropout = 0.1;
    small.defaults.epochs = 3;
    small.defaults.batch = 32;
    small.defaults.learningRate = 4e-4;
    small.defaults.textLearningRate = 3e-4;
    small.isReduced = true;
    return small;
}

} // namespace paralens
