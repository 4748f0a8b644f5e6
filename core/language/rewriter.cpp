#include "language/rewriter.h"

#include "domain/random.h"
#include "domain/text.h"
#include "language/attributes/attributes.h"
#include "language/generators/negatives.h"
#include "language/generators/positives.h"
#include "language/grammar/editing.h"
#include "language/weights.h"
#include "resources/resources.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace paralens {
namespace {

constexpr int kRewriterVersion = 1;
constexpr std::size_t kWordStepsRestructured = 2;

std::uint64_t hashOfResources() {
    std::uint64_t hash = 0;
    for (const char* name : {"prompts/word-step.txt", "prompts/structure-step.txt", "prompts/attributes.txt",
                             "words/closed-classes.txt", "words/contrasts.txt", "words/irregular.txt"}) {
        hash = stableHash(resourceText(name), hash);
    }
    return hash;
}

/// Appends the candidates that are new, and returns the index of the first.
std::size_t addNew(VariantSet& set, const std::vector<Variant>& candidates) {
    const auto keyOf = [](const Variant& variant) { return wordingKey(asSentence(variant.text)); };
    const std::size_t before = set.variants.size();
    std::set<std::string> known;
    std::ranges::transform(set.variants, std::inserter(known, known.end()), keyOf);
    std::ranges::copy_if(candidates, std::back_inserter(set.variants),
                         [&](const Variant& candidate) { return known.insert(keyOf(candidate)).second; });
    return before;
}

Matrix embedPositives(const VariantSet& set, SentenceEmbedder& embedder) {
    std::vector<std::string> texts;
    for (const int index : set.positives()) {
        texts.push_back(set.variants[index].text);
    }
    return embedder.embed(texts);
}

/// Keeps those furthest from the anchor, taking the two steps in turn.
void keepFarthest(VariantSet& set, SentenceEmbedder& embedder, std::size_t count) {
    const std::vector<int> positives = set.positives();
    const Matrix embeddings = embedPositives(set, embedder);
    std::vector<std::size_t> rows(positives.size() - 1);
    std::iota(rows.begin(), rows.end(), 1);
    std::ranges::stable_sort(rows, {},
                             [&](std::size_t row) { return dot(embeddings.row(0), embeddings.row(row)); });
    std::map<Step, int> taken;
    std::vector<int> turns(positives.size());
    for (const std::size_t row : rows) {
        turns[row] = taken[set.variants[positives[row]].step]++;
    }
    std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return turns[row]; });
    for (const std::size_t row : std::span(rows).subspan(std::min(count, rows.size()))) {
        set.variants[positives[row]].rejection =
            concat("passed, but ", count, " others lie further from the original");
    }
}

void addPositives(VariantSet& set, const Analysis& anchor, const LanguageNetworks& networks,
                  const RewriteSettings& settings) {
    judgeCandidates(set.variants, addNew(set, wordStep(anchor, set.words, networks.generator)), anchor,
                    networks, settings.thresholds);
    std::vector<int> parents = set.positives();
    std::ranges::stable_sort(parents, std::greater(),
                             [&](int index) { return set.variants[index].entailment.value_or(2); });
    parents.resize(std::min(parents.size(), 1 + kWordStepsRestructured));
    judgeCandidates(set.variants,
                    addNew(set, structureStep(set.variants, parents, networks.generator, settings.seed)),
                    anchor, networks, settings.thresholds);
    judgeDiversity(set.variants, settings.thresholds);
    keepFarthest(set, networks.embedder, settings.positives);
}

} // namespace

bool isTooLongToRewrite(const Anchor& anchor) {
    return splitWords(anchor.text + " " + anchor.answer).size() > kMaxRewrittenWords;
}

std::string RewriteSettings::signature() const {
    static const std::uint64_t resources = hashOfResources();
    return concat('v', kRewriterVersion, " seed=", seed, " positives=", positives,
                  " critics=", thresholds.minEntailment, ',', thresholds.maxRougeL, ',',
                  thresholds.minTreeDistance, ',', thresholds.maxFluencyLoss, ',',
                  thresholds.maxNegativeEntailment, ',', thresholds.maxContradiction, " resources=", std::hex,
                  resources);
}

VariantSet rewrite(const Anchor& anchor, const LanguageNetworks& networks, const RewriteSettings& settings) {
    VariantSet set{.variants = {{.text = anchor.text, .s2 = 1, .weight = 1}},
                   .negativesAreAnswers = !anchor.answer.empty()};
    if (splitWords(anchor.text).empty() || isTooLongToRewrite(anchor)) {
        return set;
    }
    const Analysis analysis = analyse(anchor.text);
    set.words = weighWords(analysis, networks.embedder);
    addPositives(set, analysis, networks, settings);
    weighPositives(set, embedPositives(set, networks.embedder));
    addNegatives(set, set.negativesAreAnswers ? analyse(anchor.answer) : analysis, networks,
                 settings.thresholds.maxNegativeEntailment);
    set.attributes = makeAttributes(analysis, networks, settings.thresholds, settings.seed);
    return set;
}

} // namespace paralens
