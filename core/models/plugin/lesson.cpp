#include "models/plugin/lesson.h"

#include "domain/text.h"
#include "models/plugin/bridging.h"

namespace paralens {
namespace {

constexpr double kStandInShare = 0.5;
constexpr double kAttributeShare = 0.2;
constexpr std::size_t kOtherQueries = 3;

/// One positive drawn by its weight stands for the weighted sum over all of them.
int drawByWeight(const VariantSet& set, const Recipe& recipe, Random& random) {
    const std::vector<int> positives = set.positives();
    std::vector<double> weights;
    weights.reserve(positives.size());
    for (const int positive : positives) {
        const Variant& variant = set.variants[positive];
        weights.push_back(recipe.usesS1 && recipe.usesS2 ? variant.weight
                          : recipe.usesS1                ? variant.s1
                          : recipe.usesS2                ? variant.s2
                                                         : 1);
    }
    return positives[random.weighted(weights)];
}

/// Any positive but the anchor, if there is one.
int drawRewrite(const VariantSet& set, Random& random) {
    const std::vector<int> positives = set.positives();
    return positives.size() > 1 ? positives[1 + random.below(positives.size() - 1)] : 0;
}

Contrast contrastOf(const TrainingItem& item, int positive) {
    const std::vector<Claim> claims = contrastClaims(item.variants, positive, item.example.claim.target);
    Contrast contrast{0, claims.front(), {claims.begin() + 1, claims.end()}};
    for (const int negative : item.variants.negativesOf(positive)) {
        contrast.components.push_back(item.variants.variants[negative].component);
    }
    return contrast;
}

/// The anchor against the next few queries of other videos or, for a question, their answers.
Contrast contrastWithOthers(std::span<const TrainingItem* const> items, std::size_t own) {
    const Example& example = items[own]->example;
    Contrast contrast{0, example.claim};
    for (std::size_t step = 1; step < items.size() && contrast.negatives.size() < kOtherQueries; ++step) {
        const Example& other = items[(own + step) % items.size()]->example;
        Claim claim = example.claim;
        if (claim.target.answer.empty()) {
            claim.text = other.claim.text;
        } else {
            claim.target.answer = other.claim.target.answer;
        }
        if (other.video != example.video &&
            wordingKey(statementOf(claim)) != wordingKey(statementOf(example.claim))) {
            contrast.negatives.push_back(claim);
            contrast.components.push_back(Component::None);
        }
    }
    return contrast;
}

/// The negatives carry their positive's attribute, or it would give the label away.
Contrast withAttribute(Contrast contrast, const TrainingItem& item, int positive, const Recipe& recipe,
                       Random& random) {
    if (random.chance(kAttributeShare) && recipe.attributes && !item.attributes.empty()) {
        const auto attach = [&](Claim& claim) {
            claim.text = claim.text.substr(0, claim.text.find_last_not_of(". ") + 1) + ", " +
                         item.attributes[positive % item.attributes.size()];
        };
        attach(contrast.positive);
        std::ranges::for_each(contrast.negatives, attach);
    }
    return contrast;
}

} // namespace

std::vector<std::string> Lesson::texts() const {
    std::vector<std::string> all;
    all.reserve(batch.size());
    for (const Example& example : batch) {
        all.push_back(example.claim.text);
    }
    for (const Contrast& contrast : contrasts) {
        all.push_back(contrast.positive.text);
        std::ranges::transform(contrast.negatives, std::back_inserter(all), &Claim::text);
    }
    for (const Echo& echo : echoes) {
        all.insert(all.end(), {echo.anchor.text, echo.positive.text});
    }
    return all;
}

Lesson drawLesson(std::span<const TrainingItem* const> items, const Recipe& recipe, Random& random) {
    Lesson lesson{items.size()};
    std::ranges::transform(items, std::back_inserter(lesson.batch), &TrainingItem::example);
    for (std::size_t index = 0; index < items.size() && recipe.usesVariants(); ++index) {
        const TrainingItem& item = *items[index];
        if (item.variants.variants.empty()) {
            continue;
        }
        // Every recipe makes the same draws, so that two of them differ only where their parts do.
        const int weighted = drawByWeight(item.variants, recipe, random);
        Contrast contrast =
            withAttribute(recipe.isAnchorOnly ? contrastWithOthers(items, index) : contrastOf(item, weighted),
                          item, recipe.isAnchorOnly ? 0 : weighted, recipe, random);
        const int rewrite = drawRewrite(item.variants, random);
        const Claim rewritten =
            withAttribute({0, {item.variants.variants[rewrite].text, item.example.claim.target}}, item,
                          rewrite, recipe, random)
                .positive;
        if (random.chance(kStandInShare) && recipe.positives == Recipe::Positives::StandIn) {
            lesson.batch[index].claim = rewritten;
        }
        if (recipe.positives == Recipe::Positives::Beside && rewrite != 0) {
            lesson.batch.emplace_back(item.example).claim = rewritten;
        }
        if (recipe.agrees && rewrite != 0) {
            lesson.echoes.push_back({index, item.example.claim, rewritten});
        }
        if (recipe.bridges() && !contrast.negatives.empty()) {
            contrast.example = index;
            lesson.contrasts.push_back(std::move(contrast));
        }
        if (recipe.swapsVerbs && !item.verbSwaps.empty()) {
            Contrast& swapped = lesson.contrasts.emplace_back(Contrast{index, item.example.claim});
            for (const std::string& text : item.verbSwaps) {
                swapped.negatives.push_back({text, item.example.claim.target});
                swapped.components.push_back(Component::Verb);
            }
        }
    }
    return lesson;
}

} // namespace paralens
