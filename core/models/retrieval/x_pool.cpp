#include "models/retrieval/x_pool.h"

#include "domain/error.h"
#include "models/parts/network.h"

namespace paralens {
namespace {

constexpr double kMostLogitScale = 100;

/// A linear layer that starts as the identity. Only the change is stored, since bf16 would round it away.
class NearIdentity {
public:
    NearIdentity(Parameters& parameters, const std::string& name, long width, long rank)
        : m_change(parameters, name, at::zeros({width, rank > 0 ? rank : width}), at::zeros({width})) {
        if (rank > 0) {
            m_narrowing.emplace(parameters, name + ".narrowing", width, rank);
        }
    }

    at::Tensor operator()(const at::Tensor& input) const {
        return input + m_change(m_narrowing ? (*m_narrowing)(input) : input);
    }

private:
    Dense m_change;
    std::optional<Dense> m_narrowing;
};

/// For each video and text, a vector that is never built: `shares` [videos, texts, n] times `basis`
/// [videos, n, width]. All that follows the attention is affine, or a norm, so it can act on the few rows of
/// the basis, and a pair costs n² in place of width².
struct Mixture {
    at::Tensor shares;
    at::Tensor basis;

    at::Tensor squaredLengths() const {
        return (at::bmm(shares, at::bmm(basis, basis.transpose(1, 2))) * shares).sum(2, true);
    }

    /// The basis gains a last row, the bias, whose share is always 1.
    Mixture normed(const Norm& norm) const {
        const Mixture centred{shares, basis - basis.mean(2, true)};
        const at::Tensor scales = (centred.squaredLengths() / basis.size(2) + norm.epsilon).rsqrt();
        return {at::constant_pad_nd(shares * scales, {0, 1}, 1),
                at::cat({centred.basis * norm.gain, norm.bias.expand({basis.size(0), 1, -1})}, 1)};
    }
};

class XPool final : public Network {
public:
    explicit XPool(ModelSetup setup)
        : Network(std::move(setup), {Schedule::Shape::Cosine, 1}),
          m_adapter(m_parameters, frameWidth(), Parameters::Group::Text),
          m_inputNorm(m_parameters, "input_norm", frameWidth()),
          m_query(layer("query")),
          m_key(layer("key")),
          m_value(layer("value")),
          m_output(layer("output")),
          m_attentionNorm(m_parameters, "attention_norm", frameWidth()),
          m_residual(layer("residual")),
          m_lastNorm(m_parameters, "last_norm", frameWidth()),
          m_logScale(m_parameters.add(
              "log_scale", at::full({1}, std::log(std::min(m_setup.logitScale, kMostLogitScale))))) {
        if (m_setup.projectedWidth) {
            throw Error("X-Pool",
                        "it needs texts and frames in one space, and these features have no text encoder",
                        "Import them again with --encoder");
        }
    }

private:
    NearIdentity layer(const std::string& name) {
        return {m_parameters, name, frameWidth(), settings().rank};
    }

    /// Keys, and values.
    std::vector<at::Tensor> encodeVideos() override {
        const at::Tensor frames = m_inputNorm(videoClips(settings().clips));
        return {m_key(frames), m_output(m_value(frames))};
    }

    at::Tensor videoLogits(std::span<const std::string> texts) override {
        const at::Tensor raw = unitRows(m_adapter(toTensor(m_setup.embedTexts(texts)).to(device())));
        const at::Tensor queries =
            m_query(m_inputNorm(raw * std::sqrt(frameWidth()))) / std::sqrt(frameWidth());
        const auto productsWith = [](const at::Tensor& rows, const at::Tensor& ofTexts) {
            return at::linear(rows, ofTexts).transpose(1, 2);
        };
        Mixture pooled =
            Mixture{productsWith(encoded(0), queries).softmax(2), encoded(1)}.normed(m_attentionNorm);

        // The layer's bias must enter once, so it is left only in the row whose share is 1.
        const at::Tensor isNotLast =
            at::arange(pooled.basis.size(1), raw.options().requires_grad(false)) < pooled.basis.size(1) - 1;
        const at::Tensor change =
            m_residual(pooled.basis) - m_residual(at::zeros_like(m_inputNorm.bias)) * isNotLast.unsqueeze(1);
        const at::Tensor kept =
            m_parameters.dropout(at::ones_like(change.slice(1, 0, 1)), settings().dropout);
        pooled = Mixture{pooled.shares, pooled.basis + change * kept}.normed(m_lastNorm);

        const at::Tensor cosines =
            (pooled.shares * productsWith(pooled.basis, raw)).sum(2, true) * pooled.squaredLengths().rsqrt();
        return cosines.squeeze(2).t() * m_logScale.exp().clamp_max(kMostLogitScale);
    }

    Scores scoresOf(std::span<const BatchClaim> claims) override {
        const at::Tensor all = videoLogits(statementsOf(claims));
        return {all.gather(1, videoIndices(claims).unsqueeze(1)).squeeze(1), [all] { return all.alias(); }};
    }

    /// InfoNCE both ways. Two captions of one video are not each other's rivals.
    at::Tensor ownLoss(const StepPlace& /*place*/) override {
        const std::vector<BatchClaim> claims = ownClaims();
        const at::Tensor videoOf = videoIndices(claims);
        const at::Tensor all = videoLogits(statementsOf(claims));
        const at::Tensor isSibling = (videoOf.unsqueeze(0) == videoOf.unsqueeze(1)).fill_diagonal_(false);
        const at::Tensor ofTexts =
            all.index_select(1, videoOf).masked_fill(isSibling, kNoLogit).log_softmax(0);
        return (at::cross_entropy_loss(all, videoOf) - ofTexts.diagonal().mean()) / 2;
    }

    Adapter m_adapter;
    Norm m_inputNorm;
    NearIdentity m_query;
    NearIdentity m_key;
    NearIdentity m_value;
    NearIdentity m_output;
    Norm m_attentionNorm;
    NearIdentity m_residual;
    Norm m_lastNorm;
    at::Tensor m_logScale;
};

} // namespace

Architecture xPool() {
    return {.name = "xpool",
            .summary = "X-Pool's head at its published size, on the frozen encoder with a text adapter",
            .task = Task::Retrieval,
            .make = [](ModelSetup setup) -> std::unique_ptr<BaseModel> {
                return std::make_unique<XPool>(std::move(setup));
            },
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
