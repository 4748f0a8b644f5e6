#include "models/grounding/wstan.h"

#include "models/grounding/fusion_network.h"
#include "models/grounding/tan.h"

namespace paralens {
namespace {

class Wstan final : public FusionNetwork {
public:
    explicit Wstan(ModelSetup setup) : FusionNetwork(std::move(setup), Labels::Captions, 2, 0.5) {}

private:
    /// For each map, the log of its mean sigmoid.
    static at::Tensor logMatches(const at::Tensor& logits) {
        return at::log_sigmoid(logits).logsumexp(1) - std::log(logits.size(1));
    }

    /// Towards the teacher's top cell alone, as far as the teacher is sure of it. Where a head teaches
    /// itself, that confidence has a gradient too, without which the first cell to lead would stay on top for
    /// every query.
    static at::Tensor topCellLoss(const at::Tensor& logits, const at::Tensor& teacher) {
        const auto [confidence, top] = teacher.max(1, true);
        const at::Tensor targets = at::zeros_like(logits).scatter(1, top, 1);
        return (at::binary_cross_entropy_with_logits(logits, targets, {}, {}, at::Reduction::None) *
                confidence.sigmoid())
            .mean();
    }

    /// Each text is also set against the next other video of the batch.
    at::Tensor ownLoss(const StepPlace& /*place*/) override {
        std::vector<BatchClaim> claims = ownClaims();
        const long matched = std::ssize(claims);
        for (std::size_t own = 0; own < batch().size(); ++own) {
            if (const auto other =
                    nextExample(own, [&](const Example& each) { return each.video != batch()[own].video; })) {
                claims.push_back({*other, batch()[own].claim});
            }
        }
        const at::Tensor logits = cellLogits(claims);
        const at::Tensor first = logits.slice(0, 0, matched).select(2, 0);
        const at::Tensor second = logits.slice(0, 0, matched).select(2, 1);
        return -(logMatches(first).sum() + logMatches(-logits.slice(0, matched).select(2, 0)).sum()) /
                   matched +
               topCellLoss(first, first) + topCellLoss(second, second) + topCellLoss(second, first.detach());
    }
};

Architecture asWstan(Architecture architecture, std::string_view name, std::string_view summary) {
    architecture.name = name;
    architecture.summary = summary;
    architecture.make = makeModel<Wstan>;
    architecture.defaults.lambda = 0.1;
    std::erase(architecture.ownSettings, "least-iou");
    architecture.isWeaklySupervised = true;
    return architecture;
}

} // namespace

Architecture wstan() {
    return asWstan(
        tan2d(), "wstan",
        "WSTAN at its published size, on single sentences, with MiniLM's word embeddings for GloVe");
}

Architecture wstanSmall() {
    Architecture small = asWstan(tan2dSmall(), "wstan-small",
                                 "WSTAN, reduced to two narrow layers on four clips, on single sentences, "
                                 "with frozen MiniLM for its LSTM");
    small.defaults.text = TextKind::Frozen;
    small.defaults.clips = 4;
    small.defaults.dropout = 0.2;
    small.defaults.epochs = 12;
    return small;
}

} // namespace paralens
