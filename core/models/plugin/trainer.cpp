#include "models/plugin/trainer.h"

#include "domain/random.h"
#include "domain/text.h"
#include "models/plugin/attribute_choice.h"
#include "models/plugin/bridging.h"
#include "neural/detail/tensors.h"

namespace paralens {
namespace {

/// Supplies one recipe's texts and loss term for each batch.
class Plugin {
public:
    Plugin(BaseModel& model, std::vector<TrainingItem> items, const Recipe& recipe,
           const TrainingOptions& options)
        : m_model(model),
          m_items(std::move(items)),
          m_recipe(recipe),
          m_options(options),
          m_random(stableHash("plug-in", options.seed)) {
        for (TrainingItem& item : m_items) {
            Example& example = item.example;
            if (!item.labelled) {
                example.claim.target.span =
                    model.ground(*example.video, {&example.claim.text, 1}).front().span;
            }
            m_chosenAttributes.push_back(recipe.attributes ? chooseAttributes(model.scorerOn(*example.video),
                                                                              example.claim.target.span,
                                                                              item.variants.attributes)
                                                                 .chosen
                                                           : std::vector<int>());
        }
    }

    double step(std::span<const std::size_t> indices) {
        std::vector<Example> batch;
        std::vector<Contrast> contrasts;
        for (const std::size_t index : indices) {
            Example& example = batch.emplace_back(m_items[index].example);
            if (m_recipe.usesVariants() && !m_items[index].variants.positives().empty()) {
                std::vector<Claim> claims = drawClaims(index);
                if (m_recipe.augments && m_random.chance(m_options.standInShare)) {
                    example.claim = drawStandIn(index);
                }
                if (m_recipe.bridges && claims.size() > 1) {
                    contrasts.push_back({example.video, std::move(claims)});
                }
            }
            m_seen.insert(wordingKey(example.claim.text));
        }
        const PluginTerm term = [&] {
            return bridgingSum(contrasts) * (m_options.lambda / std::ssize(batch));
        };
        return m_model.trainStep(batch, contrasts.empty() ? PluginTerm() : term);
    }

    const std::set<std::string>& seenWordings() const { return m_seen; }

private:
    struct Contrast {
        SharedFeatures video;
        std::vector<Claim> claims;
    };

    /// One positive drawn by its weight stands for the weighted sum over all of them.
    std::vector<Claim> drawClaims(std::size_t index) {
        const VariantSet& set = m_items[index].variants;
        const std::vector<int> positives = set.positives();
        std::vector<double> weights;
        weights.reserve(positives.size());
        for (const int positive : positives) {
            weights.push_back(set.variants[positive].weight);
        }
        return claimsFor(index, positives[m_random.weighted(weights)]);
    }

    Claim drawStandIn(std::size_t index) {
        const std::vector<int> positives = m_items[index].variants.positives();
        return claimsFor(index,
                         positives.size() > 1 ? positives[1 + m_random.below(positives.size() - 1)] : 0)
            .front();
    }

    std::vector<Claim> claimsFor(std::size_t index, int positive) {
        const TrainingItem& item = m_items[index];
        std::vector<Claim> claims = contrastClaims(item.variants, positive, item.example.claim.target);
        const std::vector<int>& chosen = m_chosenAttributes[index];
        const bool attaches = m_random.chance(m_options.attributeShare) && !chosen.empty();
        if (attaches) {
            // The negatives carry their positive's attribute, or it would give the label away.
            const std::string& attribute = item.variants.attributes[chosen[positive % chosen.size()]].text;
            for (Claim& claim : claims) {
                claim.text = claim.text.substr(0, claim.text.find_last_not_of(". ") + 1) + ", " + attribute;
            }
        }
        return claims;
    }

    at::Tensor bridgingSum(const std::vector<Contrast>& contrasts) {
        std::vector<at::Tensor> losses;
        for (const Contrast& contrast : contrasts) {
            losses.push_back(componentLosses(m_model.logits(*contrast.video, contrast.claims)).max());
            for (const Claim& claim : contrast.claims) {
                m_seen.insert(wordingKey(claim.text));
            }
        }
        return at::stack(losses).sum();
    }

    BaseModel& m_model;
    std::vector<TrainingItem> m_items;
    const Recipe& m_recipe;
    const TrainingOptions& m_options;
    Random m_random;
    std::vector<std::vector<int>> m_chosenAttributes;
    std::set<std::string> m_seen;
};

} // namespace

TrainingOutcome train(BaseModel& model, std::vector<TrainingItem> items, const Recipe& recipe,
                      const TrainingOptions& options) {
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    const int batches = static_cast<int>((order.size() + options.batchSize - 1) / options.batchSize);
    if (batches == 0) {
        return {};
    }
    const int epochs = std::max(options.epochs, (options.minimumSteps + batches - 1) / batches);

    Plugin plugin(model, std::move(items), recipe, options);
    Random shuffler(options.seed);
    TrainingOutcome outcome;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        shuffler.shuffle(order);
        double sum = 0;
        for (int batch = 0; batch < batches; ++batch) {
            if (options.beforeStep) {
                options.beforeStep(epoch * batches + batch, epochs * batches);
            }
            const std::size_t first = order.size() * batch / batches;
            sum += plugin.step(std::span(order).subspan(first, order.size() * (batch + 1) / batches - first));
        }
        outcome.epochLosses.push_back(sum / batches);
    }
    outcome.seenWordings = plugin.seenWordings();
    return outcome;
}

} // namespace paralens
