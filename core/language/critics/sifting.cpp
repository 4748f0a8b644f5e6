#include "language/critics/sifting.h"

#include "domain/matrix.h"
#include "domain/text.h"
#include "language/attributes/attributes.h"
#include "language/critics/overlap.h"
#include "language/generators/changes.h"
#include "language/weights.h"

#include <set>

namespace paralens {
namespace {

constexpr const char* kSpareNegative = "its positive is not kept, or it repeats another";
constexpr std::size_t kEnoughNegatives = 2;

double meaningScore(const Variant& variant, Critics critics) {
    return (critics == Critics::AsPrinted ? variant.forwardEntailment : variant.entailment).value_or(0);
}

std::string objectionTo(const Variant& variant, const CriticThresholds& thresholds, Critics critics) {
    if (!variant.fault.empty() || critics == Critics::None) {
        return variant.fault;
    }
    if (const double score = meaningScore(variant, critics); score < thresholds.minEntailment) {
        return "O1: the meaning changed (entailment " + fixed(score, 2) + ")";
    }
    if (variant.treeDistance && variant.rougeL > thresholds.maxRougeL) {
        return "O2: too close to the original (ROUGE-L " + fixed(*variant.rougeL, 2) + ")";
    }
    if (variant.treeDistance.value_or(1) < thresholds.minTreeDistance) {
        return "O2: the same structure (tree distance " + fixed(*variant.treeDistance, 2) + ")";
    }
    if (variant.fluencyLoss.value_or(0) > thresholds.maxFluencyLoss) {
        return "reads badly (" + fixed(*variant.fluencyLoss, 1) + " nats less likely)";
    }
    return {};
}

/// Keeps those furthest from the anchor, taking the two steps in turn. Without critics, keeps the first.
void keepFarthest(VariantSet& set, std::size_t count, Critics critics) {
    std::vector<int> order = set.positives();
    order.erase(order.begin());
    if (critics != Critics::None) {
        std::ranges::stable_sort(order, {}, [&](int index) {
            return dot(set.variants[index].embedding, set.variants[0].embedding);
        });
    }
    std::map<Step, int> taken;
    std::map<int, int> turns;
    for (const int index : order) {
        turns[index] = taken[set.variants[index].step]++;
    }
    std::ranges::stable_sort(order, {}, [&](int index) { return turns[index]; });
    for (const int index : std::span(order).subspan(std::min(count, order.size()))) {
        set.variants[index].rejection =
            concat("passed, but ", count, " others ",
                   critics == Critics::None ? "came first" : "lie further from the original");
    }
}

void siftNegatives(VariantSet& set, double maxEntailment) {
    std::set<std::string> known;
    for (const int positive : set.positives()) {
        known.insert(wordingKey(set.variants[positive].text));
    }
    for (Variant& variant : set.variants) {
        if (variant.kind != VariantKind::Negative) {
            continue;
        }
        // NLI is blind to the order of events.
        const bool entailed = variant.prompt != kReversedEventsRule && variant.entailment >= maxEntailment;
        variant.rejection = entailed && variant.parent == 0
                                ? "the original entails it (" + fixed(*variant.entailment, 2) + ")"
                                : "";
        if (variant.kept() && (entailed || !set.variants[variant.parent].kept() ||
                               !known.insert(wordingKey(variant.text)).second)) {
            variant.rejection = kSpareNegative;
        }
    }
}

/// "2 for O1, 1 for O3"
std::string tallyOfRejections(const VariantSet& set) {
    std::map<std::string, int> counts;
    for (const Variant& variant : set.variants) {
        if (variant.kind == VariantKind::Positive && !variant.kept()) {
            ++counts[variant.rejection.starts_with('O') ? "by " + variant.rejection.substr(0, 2)
                                                        : "for grammar or content"];
        }
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [critic, count] : counts) {
        parts.push_back(concat(count, ' ', critic));
    }
    return joined(parts, ", ");
}

std::string shortfallOf(const VariantSet& set, std::size_t wanted) {
    const std::size_t positives = set.positives().size() - 1;
    const auto ofAnchor = [](const Variant& variant) {
        return variant.kind == VariantKind::Negative && variant.parent == 0;
    };
    const auto made = static_cast<std::size_t>(std::ranges::count_if(set.variants, ofAnchor));
    const auto negatives = static_cast<std::size_t>(std::ranges::count_if(
        set.variants, [&](const Variant& variant) { return ofAnchor(variant) && variant.kept(); }));
    if (positives >= wanted && negatives >= kEnoughNegatives) {
        return {};
    }
    std::vector<std::string> reasons(set.remark.empty() ? 0 : 1, set.remark);
    if (positives < wanted && !set.words.empty()) {
        const std::string tally = tallyOfRejections(set);
        reasons.push_back(tally.empty() ? "no other wording was found" : "rejected were " + tally);
    }
    if (negatives < kEnoughNegatives && !set.words.empty()) {
        reasons.emplace_back(made > negatives ? "the original entails the other negatives"
                                              : "no other word has a contrast that could be filmed");
    }
    return concat(positives, " of ", wanted, " positives and ", negatives,
                  negatives == 1 ? " negative: " : " negatives: ", joined(reasons, "; "));
}

} // namespace

void siftPositives(VariantSet& set, const CriticThresholds& thresholds, Critics critics) {
    std::vector<std::size_t> passed;
    std::vector<double> merits;
    for (std::size_t index = 0; index < set.variants.size(); ++index) {
        Variant& variant = set.variants[index];
        if (variant.kind != VariantKind::Positive) {
            continue;
        }
        variant.rejection = objectionTo(variant, thresholds, critics);
        if (variant.kept() && critics != Critics::None) {
            passed.push_back(index);
            merits.push_back(meaningScore(variant, critics));
        }
    }
    const std::vector<std::size_t> best =
        bestOfEachGroup(merits, [&](std::size_t earlier, std::size_t later) {
            const Variant& variant = set.variants[passed[later]];
            return critics == Critics::AsPrinted
                       ? variant.mutualEntailment.at(passed[earlier]) >= thresholds.minEntailment
                       : rougeL(set.variants[passed[earlier]].text, variant.text) > thresholds.maxRougeL;
        });
    for (std::size_t index = 0; index < passed.size(); ++index) {
        if (best[index] != index) {
            set.variants[passed[index]].rejection =
                "O3: nearly repeats " + inQuotes(set.variants[passed[best[index]]].text);
        }
    }
}

void sift(VariantSet& set, const RewriteSettings& settings) {
    const Critics critics = presetNamed(settings.preset).critics;
    for (Variant& variant : set.variants) {
        variant.s1 = variant.s2 = variant.weight = 0;
    }
    siftPositives(set, settings.thresholds, critics);
    keepFarthest(set, settings.positives, critics);
    siftNegatives(set, settings.thresholds.maxNegativeEntailment);
    weighPositives(set);
    siftAttributes(set.attributes, settings.thresholds, critics);
    set.shortfall = shortfallOf(set, settings.positives);
}

VariantSet withoutSpareNegatives(VariantSet set) {
    // Negatives come last and are nobody's parent, so no index that is in use moves.
    std::erase_if(set.variants, [](const Variant& variant) { return variant.rejection == kSpareNegative; });
    return set;
}

} // namespace paralens
