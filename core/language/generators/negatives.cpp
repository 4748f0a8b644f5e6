#include "language/generators/negatives.h"

#include "domain/text.h"
#include "language/generators/changes.h"
#include "language/grammar/spelling.h"

#include <deque>

namespace paralens {
namespace {

constexpr int kNegativeRounds = 6;
/// A text with fewer components than this gets second changes of those that it has.
constexpr std::size_t kFewestChanges = 2;

struct JudgedChange {
    Change change;
    std::string text;
    double entailment = 0;

    bool passes() const {
        return change.rule == kReversedEventsRule || entailment < CriticThresholds().maxNegativeEntailment;
    }
};

/// NLI needs a subject before an answer such as "wave at him".
std::string statementOf(const std::string& text, const Analysis& source) {
    const Token& first = tokenAt(source.tokens, 0);
    const char* subject =
        first.isVerb(Inflection::Ing) || (first.is(Tag::Adjective) && source.tokens.size() == 1) ? "They are "
        : first.isVerb(Inflection::S)                                                            ? "Someone "
        : first.is(Tag::Verb)                                                                    ? "They "
        : first.is(Tag::Infinitive) ? "They want "
                                    : "";
    return asSentence(subject + text);
}

/// Tries each component's changes in turn until one passes.
std::vector<JudgedChange> judgedChanges(const Analysis& source, std::uint64_t seed, EntailmentJudge& judge) {
    std::vector<std::deque<Change>> untried;
    for (const Component component : kComponents) {
        const std::vector<Change> changes = changesOf(source, component, seed);
        untried.emplace_back(changes.begin(), changes.end());
    }
    std::vector<JudgedChange> judged;
    for (int round = 0; round < kNegativeRounds; ++round) {
        const std::size_t first = judged.size();
        const auto passed = static_cast<std::size_t>(std::ranges::count_if(judged, &JudgedChange::passes));
        std::vector<SentencePair> pairs;
        for (std::deque<Change>& changes : untried) {
            const bool settled =
                changes.empty() ||
                std::any_of(judged.begin(), judged.begin() + static_cast<int>(first),
                            [&](const JudgedChange& each) {
                                return each.change.component == changes.front().component && each.passes();
                            });
            if (!changes.empty() && ((!settled && !changes.front().isLastResort) ||
                                     (round > 0 && passed + pairs.size() < kFewestChanges))) {
                judged.push_back({changes.front(), changes.front().madeIn(source)});
                pairs.push_back({statementOf(source.text, source), statementOf(judged.back().text, source)});
                changes.pop_front();
            }
        }
        for (std::size_t index = first; const Entailment& verdict : judge.judge(pairs)) {
            judged[index++].entailment = verdict.entails;
        }
    }
    return judged;
}

} // namespace

void addNegatives(Draft& draft, const Analysis& source, EntailmentJudge& judge) {
    std::vector<Variant>& variants = draft.set.variants;
    const int positives = draft.set.negativesAreAnswers ? 1 : static_cast<int>(variants.size());
    const std::vector<JudgedChange> changes = judgedChanges(source, draft.settings.seed, judge);
    for (int parent = 0; parent < positives; ++parent) {
        if (!variants[parent].fault.empty()) {
            continue;
        }
        const auto derivation = draft.derivations.find(parent);
        const bool isFree = parent > 0 && derivation == draft.derivations.end();
        const Analysis rewrite = isFree ? analyse(variants[parent].text) : Analysis();
        for (const JudgedChange& each : changes) {
            const std::optional<std::string> text = parent == 0 ? each.text
                                                    : isFree    ? each.change.madeIn(source, rewrite)
                                                             : each.change.madeIn(source, derivation->second);
            if (text && (parent == 0 || each.passes())) {
                variants.push_back({.text = *text,
                                    .kind = VariantKind::Negative,
                                    .step = std::max(Step::Word, variants[parent].step),
                                    .component = each.change.component,
                                    .generator = "grammar",
                                    .parent = parent,
                                    .entailment = each.entailment,
                                    .prompt = each.change.rule});
            }
        }
    }
}

} // namespace paralens
