#include "models/grounding/mmn.h"

#include "domain/text.h"
#include "models/grounding/moment_map.h"
#include "models/parts/network.h"

namespace paralens {
namespace {

constexpr long kMapKernel = 5;
constexpr double kMmnScale = 10; ///< 1/τ of both heads
constexpr double kMatchingMargin = 0.4;
constexpr double kMatchingIou = 0.5;

/// A convolution of the map, with each output divided by its count of valid inputs.
class MapLayer {
public:
    /// `isValid` is [1, 1, side, side]. It becomes that of the output.
    MapLayer(Parameters& parameters, const std::string& name, long width, long padding, at::Tensor& isValid)
        : m_kernel(parameters.add(name + ".kernel",
                                  parameters.uniform({width, kMapKernel, kMapKernel, width},
                                                     1 / std::sqrt(width * kMapKernel * kMapKernel)))),
          m_norm(parameters, name + ".norm", width),
          m_mean(parameters.add(name + ".mean", at::zeros({width}), Parameters::Group::Statistics)),
          m_variance(parameters.add(name + ".variance", at::ones({width}), Parameters::Group::Statistics)),
          m_padding(padding) {
        const at::Tensor counts =
            at::conv2d(isValid, at::ones({1, 1, kMapKernel, kMapKernel}), {}, 1, padding).round();
        isValid = counts.clamp_max(1);
        m_shares = (isValid / counts.clamp_min(1)).to(parameters.device(), parameters.productType());
    }

    at::Tensor operator()(const at::Tensor& map, bool isTraining) const {
        const at::Tensor convolved =
            at::conv2d(map, m_kernel.to(map.scalar_type()).permute({0, 3, 1, 2}), {}, 1, m_padding);
        return at::relu(at::batch_norm(convolved, m_norm.gain, m_norm.bias, m_mean, m_variance, isTraining,
                                       0.1, m_norm.epsilon, true)) *
               m_shares;
    }

private:
    at::Tensor m_kernel;
    Norm m_norm;
    at::Tensor m_mean;
    at::Tensor m_variance;
    at::Tensor m_shares;
    long m_padding;
};

class Mmn final : public Network {
public:
    Mmn(ModelSetup setup, bool isReduced)
        : Network(std::move(setup), isReduced ? Schedule{Schedule::Shape::Cosine, 5}
                                              : Schedule{Schedule::Shape::Drops, 5, 4.0 / 18}),
          m_map(settings().clips, device()),
          m_input(m_parameters, "input", frameWidth(), settings().width),
          m_textNorm(m_parameters, "text_norm", m_text->width()),
          m_overlapHead(head("overlap", 0)),
          m_matchingHead(head("matching", 1)) {
        at::Tensor isValid = at::ones({1, 1, settings().clips, settings().clips}).triu();
        for (long layer = 0; layer < settings().layers; ++layer) {
            // As published, the first layer has all the padding, which is most of the model's cost.
            const long reaches = isReduced ? 1 : layer == 0 ? settings().layers : 0;
            m_layers.emplace_back(m_parameters, concat("map.", layer), settings().width,
                                  reaches * (kMapKernel / 2), isValid);
        }
        if (isReduced) {
            m_positions = m_parameters.add("positions",
                                           m_parameters.normal({m_map.cellCount(), settings().width}, 0.3));
        }
    }

    std::vector<Grounding> ground(const VideoFeatures& video, std::span<const std::string> texts) override {
        if (texts.empty()) {
            return {};
        }
        const at::NoGradGuard noGradients;
        watch(video);
        const at::Tensor sentences = sentencesOf(texts);
        const Matrix scores = toMatrix((cosinesIn(m_overlapHead, sentences) * kMmnScale).sigmoid() *
                                       ((cosinesIn(m_matchingHead, sentences) + 1) / 2).clamp_min(0).sqrt());
        std::vector<Grounding> groundings;
        groundings.reserve(texts.size());
        for (std::size_t row = 0; row < texts.size(); ++row) {
            groundings.push_back(m_map.grounding(video, scores.row(row), 0.5));
        }
        return groundings;
    }

private:
    /// A space that sentences and cells share.
    struct Head {
        Dense ofText;
        Dense ofCell;
        std::size_t index; ///< of its cells, among what is encoded
    };

    /// [texts, videos, cells]
    at::Tensor cosinesIn(const Head& space, const at::Tensor& sentences) const {
        const at::Tensor& cells = encoded(space.index);
        return at::linear(unitRows(space.ofText(sentences)), cells.flatten(0, 1))
            .view({sentences.size(0), cells.size(0), -1});
    }

    Head head(const std::string& name, std::size_t index) {
        const long width = m_setup.isReduced ? settings().width : 256;
        return {{m_parameters, name + ".text", m_text->width(), width},
                {m_parameters, name + ".cell", settings().width, width},
                index};
    }

    at::Tensor sentencesOf(std::span<const std::string> texts) {
        return m_textNorm(m_text->sentences(texts));
    }

    /// From [texts, videos, cells] to the cells of each text's own video.
    static at::Tensor onOwnVideos(const at::Tensor& cosines, const at::Tensor& videoOf) {
        return cosines.gather(1, videoOf.view({-1, 1, 1}).expand({-1, 1, cosines.size(2)})).squeeze(1);
    }

    std::vector<at::Tensor> encodeVideos() override {
        at::Tensor frames = videoClips(2 * settings().clips);
        if (m_setup.isReduced) {
            // What all of a video's clips share says nothing of when, and lets a model learn the video by
            // heart.
            frames = frames - frames.mean(1, true);
            frames = frames * (frames.square().mean({1, 2}, true) + 1e-6).rsqrt();
        }
        frames = m_parameters.dropout(frames, settings().dropout);
        at::Tensor cells =
            m_map.pooled(at::relu(m_input(frames)).to(at::kFloat).unflatten(1, {-1, 2}).mean(2));
        cells = m_positions.defined() ? cells + m_positions : cells;
        at::Tensor map = m_map.square(cells.to(m_parameters.productType()));
        for (const MapLayer& layer : m_layers) {
            map = layer(map, m_parameters.isTraining());
        }
        cells = m_map.cellsOf(map);
        return {unitRows(m_overlapHead.ofCell(cells)), unitRows(m_matchingHead.ofCell(cells))};
    }

    at::Tensor videoLogits(std::span<const std::string> texts) override {
        return cosinesIn(m_matchingHead, sentencesOf(texts)).amax(2) * kMmnScale;
    }

    /// A span is its closest cell, and a whole video its best.
    Scores scoresOf(std::span<const BatchClaim> claims) override {
        const at::Tensor sentences = sentencesOf(statementsOf(claims));
        const at::Tensor videoOf = videoIndices(claims);
        const at::Tensor cosines = onOwnVideos(cosinesIn(m_matchingHead, sentences), videoOf);
        std::vector<long> closest(claims.size(), -1);
        for (std::size_t row = 0; row < claims.size(); ++row) {
            if (const std::optional<Span>& span = claims[row].claim.target.span) {
                const auto overlaps = m_map.overlaps(*batch()[claims[row].example].video, {&*span, 1});
                closest[row] = std::ranges::max_element(overlaps) - overlaps.begin();
            }
        }
        const at::Tensor given = indexTensor(closest, device());
        return {cosines.gather(1, at::where(given >= 0, given, cosines.argmax(1)).unsqueeze(1)).squeeze(1) *
                    kMmnScale,
                [this, sentences, videoOf] {
                    return onOwnVideos(cosinesIn(m_overlapHead, sentences), videoOf) * kMmnScale;
                }};
    }

    at::Tensor ownLoss(const StepPlace& place) override {
        Matrix overlapRows;
        for (const Example& example : batch()) {
            std::vector<Span> truth = example.otherSpans;
            truth.push_back(example.claim.target.span.value());
            overlapRows.append(m_map.overlaps(*example.video, truth));
        }
        const at::Tensor overlaps = toTensor(overlapRows).to(device());
        const std::vector<BatchClaim> claims = ownClaims();
        const at::Tensor sentences = sentencesOf(statementsOf(claims));
        const at::Tensor videoOf = videoIndices(claims);
        const bool isLate = !m_setup.isReduced && place.share() > 7.0 / 18;
        return at::binary_cross_entropy_with_logits(
                   onOwnVideos(cosinesIn(m_overlapHead, sentences), videoOf) * kMmnScale,
                   ((overlaps - settings().leastIou) / (1 - settings().leastIou)).clamp_min(0)) +
               matchingLoss(cosinesIn(m_matchingHead, sentences), videoOf, overlaps) * settings().matching *
                   (isLate ? 0.01 : 1);
    }

    /// InfoNCE both ways: a sentence against all cells, and its best cell against all sentences. A pair is no
    /// negative if the cell overlaps the sentence's own span by half.
    static at::Tensor matchingLoss(const at::Tensor& cosines, const at::Tensor& videoOf,
                                   const at::Tensor& overlaps) {
        const at::Tensor best = videoOf * cosines.size(2) + overlaps.argmax(1);
        const at::Tensor isOwnVideo = at::one_hot(videoOf, cosines.size(1)).to(at::kBool).unsqueeze(2);
        const at::Tensor isTrue = (isOwnVideo & (overlaps >= kMatchingIou).unsqueeze(1))
                                      .flatten(1)
                                      .scatter(1, best.unsqueeze(1), true);
        const at::Tensor logits = cosines.flatten(1) * kMmnScale;
        const at::Tensor positives =
            logits.gather(1, best.unsqueeze(1)).squeeze(1) - kMatchingMargin * kMmnScale;
        // Logits are within ±10, so this counts for nothing, and is still no denormal after exp.
        const at::Tensor negatives = logits.masked_fill(isTrue, -60);
        return at::softplus(negatives.logsumexp(1) - positives).mean() +
               at::softplus(negatives.index_select(1, best).logsumexp(0) - positives).mean();
    }

    MomentMap m_map;
    Dense m_input;
    Norm m_textNorm;
    Head m_overlapHead;
    Head m_matchingHead;
    std::vector<MapLayer> m_layers;
    at::Tensor m_positions;
};

} // namespace

Architecture mmn() {
    return {.name = "mmn",
            .summary = "MMN at its published size, with MiniLM for DistilBERT",
            .task = Task::Grounding,
            .make = [](ModelSetup setup) -> std::unique_ptr<BaseModel> {
                const bool isReduced = setup.isReduced;
                return std::make_unique<Mmn>(std::move(setup), isReduced);
            },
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
