#include "models/plugin/plugin_loss.h"

#include "models/parts/packing.h"
#include "models/plugin/bridging.h"
#include "models/scores.h"

namespace paralens {
namespace {

/// What one pass without gradients finds out.
struct Screening {
    std::vector<float> negatives; ///< the signed logit of each, in order; empty if all have gradients
    at::Tensor anchorChoices;     ///< log-probabilities, a row for each echo
};

Screening screen(const Lesson& lesson, bool picksOne, double sign, const BatchScorer& score) {
    std::vector<BatchClaim> claims;
    for (const Contrast& contrast : picksOne ? std::span(lesson.contrasts) : std::span<const Contrast>()) {
        for (const Claim& negative : contrast.negatives) {
            claims.push_back({contrast.example, negative});
        }
    }
    const long negatives = std::ssize(claims);
    for (const Echo& echo : lesson.echoes) {
        claims.push_back({echo.example, echo.anchor});
    }
    if (claims.empty()) {
        return {};
    }
    const at::NoGradGuard noGradients;
    const Scores scores = score(claims);
    return {toMatrix(scores.ofTargets.slice(0, 0, negatives) * sign).values,
            lesson.echoes.empty() ? at::Tensor() : scores.ofChoices().slice(0, negatives).log_softmax(1)};
}

/// The claims that have gradients.
struct Pairing {
    std::vector<BatchClaim> claims;
    /// For each contrast, indices among `claims`: its positive, then its negatives.
    std::vector<std::vector<long>> rows;
};

Pairing pairUp(const Lesson& lesson, const Recipe& recipe, std::span<const float> screened) {
    Pairing pairing;
    for (const Contrast& contrast : lesson.contrasts) {
        std::vector<long>& row = pairing.rows.emplace_back();
        const auto add = [&](const Claim& claim) {
            row.push_back(std::ssize(pairing.claims));
            pairing.claims.push_back({contrast.example, claim});
        };
        add(contrast.positive);
        if (screened.empty()) {
            std::ranges::for_each(contrast.negatives, add);
            continue;
        }
        const auto own = screened.first(contrast.negatives.size());
        screened = screened.subspan(own.size());
        const auto [easiest, hardest] = std::ranges::minmax_element(own);
        add(contrast.negatives[(recipe.bridging == Recipe::Bridging::Min ? easiest : hardest) - own.begin()]);
    }
    return pairing;
}

at::Tensor bridgingSum(const at::Tensor& logits, const Pairing& pairing, const Recipe& recipe) {
    const std::size_t columns = std::ranges::max(pairing.rows, {}, &std::vector<long>::size).size();
    std::vector<long> places;
    for (const std::vector<long>& row : pairing.rows) {
        places.insert(places.end(), row.begin(), row.end());
        places.resize(places.size() + columns - row.size(), -1);
    }
    const at::Tensor table = indexTensor(places, logits.device()).view({std::ssize(pairing.rows), -1});
    const at::Tensor rows =
        logits.index_select(0, table.clamp_min(0).flatten()).view_as(table).masked_fill(table < 0, kNoLogit);
    return recipe.bridging == Recipe::Bridging::InfoNce
               ? -rows.log_softmax(1).select(1, 0).sum()
               : (componentLosses(rows).sum(1) / ((table >= 0).sum(1) - 1)).sum();
}

void noteLosses(const Lesson& lesson, const Pairing& pairing, const std::vector<float>& logits,
                std::span<const float> screened, std::vector<ComponentLoss>& losses) {
    Matrix pairs;
    const std::size_t first = losses.size();
    for (std::size_t index = 0; index < lesson.contrasts.size(); ++index) {
        const std::vector<long>& row = pairing.rows[index];
        for (std::size_t place = 1; const Component component : lesson.contrasts[index].components) {
            pairs.append(
                std::array{logits[row[0]], screened.empty() ? logits[row[place++]] : screened[pairs.rows()]});
            losses.push_back({component});
        }
    }
    for (std::size_t index = first; const float loss : toMatrix(componentLosses(toTensor(pairs))).values) {
        losses[index++].loss = loss;
    }
}

} // namespace

at::Tensor pluginLoss(const Lesson& lesson, const Recipe& recipe, const LossWeights& weights,
                      const BatchScorer& score, std::vector<ComponentLoss>& losses) {
    const double sign = recipe.hasPrintedSign ? -1 : 1;
    const Screening screening =
        screen(lesson, recipe.bridging == Recipe::Bridging::Max || recipe.bridging == Recipe::Bridging::Min,
               sign, score);
    Pairing pairing = pairUp(lesson, recipe, screening.negatives);
    const long firstEcho = std::ssize(pairing.claims);
    for (const Echo& echo : lesson.echoes) {
        pairing.claims.push_back({echo.example, echo.positive});
    }
    const Scores scores = score(pairing.claims);
    const at::Tensor logits = scores.ofTargets * sign;
    at::Tensor sum = at::zeros({}, logits.device());
    if (!lesson.contrasts.empty()) {
        sum = sum + weights.lambda * bridgingSum(logits, pairing, recipe);
        noteLosses(lesson, pairing, toMatrix(logits).values, screening.negatives, losses);
    }
    if (!lesson.echoes.empty()) {
        sum = sum + weights.agreement * at::kl_div(scores.ofChoices().slice(0, firstEcho).log_softmax(1),
                                                   screening.anchorChoices, at::Reduction::Sum, true);
    }
    return sum / static_cast<double>(lesson.anchors);
}

} // namespace paralens
