#include "language/rewriter.h"

#include "domain/text.h"
#include "language/attributes/attributes.h"
#include "language/attributes/clustering.h"
#include "language/critics/scoring.h"
#include "language/critics/sifting.h"
#include "language/generators/generator.h"
#include "language/generators/negatives.h"
#include "language/grammar/spelling.h"
#include "language/weights.h"

#include <utility>

namespace paralens {
namespace {

constexpr std::size_t kLongestWordBytes = 60;
/// The default language model writes worse than the grammar, and loses its way in a long text. It is asked
/// only where the grammar gives fewer than this.
constexpr std::size_t kPositivesBeforeFallback = 2;
constexpr std::size_t kLongestForFallback = 15;

std::string obstacleTo(const Anchor& anchor) {
    const std::vector<Word> words = splitWords(anchor.text + " " + anchor.answer);
    if (isTooLongToRewrite(anchor)) {
        return concat("the text has more than ", kMaxRewrittenWords, " words");
    }
    if (splitWords(anchor.text).empty()) {
        return "the text has no words";
    }
    const bool runsOn =
        std::ranges::any_of(words, [](const Word& word) { return word.text.size() > kLongestWordBytes; });
    return runsOn || !analyse(anchor.text).isEnglish() ? "the text does not read as English" : "";
}

std::size_t passingByDefault(VariantSet& set) {
    siftPositives(set, {}, Critics::Full);
    return set.positives().size() - 1;
}

/// If any positive from `first` on is among those kept.
void offerPartial(const Draft& draft, std::size_t first, const PartialVariants& onPartial) {
    VariantSet soFar = draft.set;
    sift(soFar, draft.settings);
    if (std::cmp_greater_equal(soFar.positives().back(), first)) {
        onPartial(std::move(soFar));
    }
}

void addPositives(Draft& draft, const LanguageNetworks& networks, const PartialVariants& onPartial) {
    const Preset& preset = presetNamed(draft.settings.preset);
    const Scorer scorer(draft.anchor, networks, preset.critics);
    const auto run = [&](void (*step)(Draft&)) {
        const std::size_t before = draft.set.variants.size();
        step(draft);
        scorer.score(std::span(draft.set.variants).subspan(before));
        // The critics as printed compare all positives with each other, and so cannot judge before the end.
        if (onPartial && preset.critics != Critics::AsPrinted) {
            offerPartial(draft, before, onPartial);
        }
    };
    for (const std::string& name : preset.generators) {
        const bool isFallback = name != preset.generators.front() && draft.settings.usesDefaultModel();
        if (isFallback && (passingByDefault(draft.set) >= kPositivesBeforeFallback ||
                           draft.set.words.size() > kLongestForFallback)) {
            break;
        }
        const Generator& generator = generatorNamed(name);
        draft.generator = name;
        if (generator.wordStep != nullptr) {
            run(generator.wordStep);
        }
        for (int round = 0; round < generator.rounds &&
                            (round == 0 || passingByDefault(draft.set) < RewriteSettings().positives);
             ++round) {
            run(generator.structureStep);
        }
    }
    if (preset.critics == Critics::AsPrinted) {
        scorer.scoreMutualEntailment(draft.set.variants);
    }
}

void embedPositives(std::vector<Variant>& variants, SentenceEmbedder& embedder) {
    std::vector<Variant*> sound;
    std::vector<std::string> texts;
    for (Variant& variant : variants) {
        if (variant.fault.empty()) {
            sound.push_back(&variant);
            // Otherwise whatever has the longest opening would lie furthest from the anchor.
            texts.push_back(withoutSearchFrame(variant.text));
        }
    }
    const Matrix embeddings = compacted(embedder.embed(texts));
    for (std::size_t row = 0; row < sound.size(); ++row) {
        sound[row]->embedding.assign(embeddings.row(row).begin(), embeddings.row(row).end());
    }
}

} // namespace

bool isTooLongToRewrite(const Anchor& anchor) {
    return splitWords(anchor.text + " " + anchor.answer).size() > kMaxRewrittenWords;
}

VariantSet rewrite(const Anchor& anchor, const LanguageNetworks& networks, const RewriteSettings& settings,
                   const PartialVariants& onPartial) {
    VariantSet set{.variants = {{.text = anchor.text}},
                   .negativesAreAnswers = !anchor.answer.empty(),
                   .remark = obstacleTo(anchor)};
    if (set.remark.empty()) {
        const Analysis analysis = analyse(anchor.text);
        set.words = weighWords(analysis, networks.embedder);
        Draft draft{analysis, settings, *networks.generator, std::move(set)};
        addPositives(draft, networks, onPartial);
        embedPositives(draft.set.variants, networks.embedder);
        addNegatives(draft, anchor.answer.empty() ? analysis : analyse(anchor.answer, TextRole::Answer),
                     networks.judge);
        set = std::move(draft.set);
        set.attributes = makeAttributes(analysis, networks, settings);
    }
    sift(set, settings);
    return set;
}

void scoreOutside(const Anchor& anchor, std::span<Variant> variants, const LanguageNetworks& networks) {
    const Analysis analysis = analyse(anchor.text);
    const Scorer scorer(analysis, networks, Critics::None);
    for (Variant& variant : variants) {
        if (variant.kind == VariantKind::Positive) {
            scorer.score({&variant, 1});
        } else if (variant.kind == VariantKind::Negative) {
            const SentencePair pair{asSentence(anchor.answer.empty() ? anchor.text : anchor.answer),
                                    asSentence(variant.text)};
            variant.entailment = networks.judge.judge({&pair, 1}).at(0).entails;
        }
    }
}

} // namespace paralens
