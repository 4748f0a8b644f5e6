#include "domain/random.h"
#include "domain/text.h"
#include "language/critics/overlap.h"
#include "language/generators/generator.h"
#include "language/grammar/question.h"
#include "language/grammar/substitutes.h"

#include <set>

namespace paralens {
namespace {

/// One changed word leaves a long text nearly as it was.
constexpr std::size_t kLongestForOneChange = 10;
constexpr int kFewestPositives = 3;
constexpr std::size_t kWordSteps = 3;
constexpr std::size_t kStructuresARound = 4;

struct Replaceable {
    int index = 0;
    std::vector<Substitute> synonyms;
};

std::vector<Replaceable> replaceableWords(const Draft& draft) {
    std::vector<Replaceable> words;
    for (const int index : draft.weightiestTokens()) {
        if (std::vector<Substitute> synonyms = synonymsAt(draft.anchor.tokens, index); !synonyms.empty()) {
            words.push_back({index, std::move(synonyms)});
        }
    }
    return words;
}

Derivation withSynonyms(const Tokens& tokens, std::span<const Replaceable> words, std::size_t choice) {
    Derivation derivation;
    std::map<std::string, std::string> replaced;
    for (const Replaceable& word : words) {
        const Substitute& synonym = word.synonyms[choice % word.synonyms.size()];
        // Two different things may not end up with one name.
        if (replaced.emplace(synonym.lemma, tokens[word.index].lemma).first->second ==
            tokens[word.index].lemma) {
            derivation.edits.push_back(substitution(tokens, word.index, synonym));
        }
    }
    return derivation;
}

/// What the structure step starts from: the anchor, each word step that kept the meaning, and all of those at
/// once, with their first synonyms and with their second.
std::vector<std::pair<int, Derivation>> startingPoints(const Draft& draft) {
    const std::vector<int> parents = draft.parents();
    std::vector<std::pair<int, Derivation>> starts{{0, {}}};
    std::set<int> safe;
    for (const int parent : std::span(parents).subspan(1)) {
        for (const Edit& edit : starts.emplace_back(parent, draft.derivations.at(parent)).second.edits) {
            std::ranges::transform(edit, std::inserter(safe, safe.end()), &Edit::value_type::first);
        }
    }
    std::vector<Replaceable> words = replaceableWords(draft);
    std::erase_if(words, [&](const Replaceable& word) { return !safe.contains(word.index); });
    for (std::size_t choice = 0; choice < 2 && !words.empty(); ++choice) {
        starts.emplace_back(parents[1], withSynonyms(draft.anchor.tokens, words, choice));
    }
    return starts;
}

struct Restructuring {
    int parent = 0;
    Derivation derivation;
    std::string text;
    double cost = 0;

    std::string rule() const {
        std::vector<std::string> names;
        std::ranges::transform(derivation.forms, std::back_inserter(names), &Form::name);
        return joined(names, ", ");
    }
};

/// Each form, and each chain of them. The plainest cost least, give or take a draw
/// that varies the forms from text to text.
std::vector<Restructuring> restructurings(const Draft& draft) {
    const std::span<const Form> forms = isQuestion(draft.anchor.tokens) ? questionForms() : statementForms();
    const auto draw = [&](const std::string& key) {
        return Random(stableHash(wordingKey(draft.anchor.text) + key, draft.settings.seed)).uniform();
    };
    std::vector<Restructuring> all;
    const auto extend = [&](Restructuring next, const Form& form) {
        next.derivation.forms.push_back(&form);
        next.cost += form.stiffness + (form.stage == Form::Stage::Order ? 0.25 : 0.5) + 1.2 * draw(form.name);
        if (const std::optional<std::string> text = next.derivation.applyTo(draft.anchor)) {
            next.text = *text;
            all.push_back(std::move(next));
        }
    };
    for (int number = 0; const auto& [parent, start] : startingPoints(draft)) {
        ++number;
        for (const Form& form : forms) {
            extend({parent,
                    start,
                    {},
                    draw(concat(form.name, number)) / 2 + 0.1 * static_cast<double>(start.edits.size())},
                   form);
        }
    }
    // The list grows as it is read.
    for (std::size_t index = 0; index < all.size(); ++index) { // NOLINT(modernize-loop-convert)
        for (const Form& form : forms) {
            if (form.mayFollow(*all[index].derivation.forms.back())) {
                extend(all[index], form);
            }
        }
    }
    return all;
}

/// By O1 and O2 at their default thresholds, as far as it has been scored.
bool mayPass(const Variant& variant) {
    const CriticThresholds defaults;
    return variant.fault.empty() && variant.entailment.value_or(1) >= defaults.minEntailment &&
           variant.treeDistance.value_or(1) >= defaults.minTreeDistance &&
           (variant.step != Step::Structure || variant.rougeL.value_or(0) <= defaults.maxRougeL);
}

/// The word steps count as one, since O3 often leaves no more.
bool hasEnough(const VariantSet& set) {
    const auto passing = [&](Step step) {
        return std::ranges::count_if(
            set.variants, [&](const Variant& variant) { return variant.step == step && mayPass(variant); });
    };
    return passing(Step::Structure) + std::min<std::ptrdiff_t>(1, passing(Step::Word)) >= kFewestPositives;
}

} // namespace

void grammarWordStep(Draft& draft) {
    const std::vector<Replaceable> words = replaceableWords(draft);
    const std::size_t each =
        draft.set.words.size() <= kLongestForOneChange ? 1 : (words.size() + kWordSteps - 1) / kWordSteps;
    for (std::size_t step = 0; step < kWordSteps && step * each < words.size(); ++step) {
        const std::span changed =
            std::span(words).subspan(step * each, std::min(each, words.size() - step * each));
        const Derivation derivation = withSynonyms(draft.anchor.tokens, changed, 0);
        draft.add({.text = *derivation.applyTo(draft.anchor),
                   .step = Step::Word,
                   .component = draft.anchor.componentAt(changed.front().index),
                   .parent = 0,
                   .prompt = "synonym"},
                  derivation);
    }
}

void grammarStructureStep(Draft& draft) {
    const CriticThresholds defaults;
    std::vector<Restructuring> options = restructurings(draft);
    const std::size_t before = draft.set.variants.size();
    const auto add = [&](const Restructuring& option) {
        draft.add(
            {.text = option.text, .step = Step::Structure, .parent = option.parent, .prompt = option.rule()},
            option.derivation);
    };
    std::ranges::stable_sort(options, {}, &Restructuring::cost);
    const std::vector<Restructuring> plainest(
        options.begin(), options.begin() + std::min<std::ptrdiff_t>(2, std::ssize(options)));
    // What O2 or O3 would reject for its overlap is not worth the critic's time.
    for (std::size_t seen = 0; draft.set.variants.size() < before + kStructuresARound;) {
        for (const Variant& other : std::span(draft.set.variants).subspan(seen)) {
            const bool rivals = mayPass(other);
            std::erase_if(options, [&](const Restructuring& option) {
                return option.text == other.text ||
                       (rivals && rougeL(option.text, other.text) > defaults.maxRougeL);
            });
            for (Restructuring& option : options) {
                option.cost += 1.5 * static_cast<double>(std::ranges::count_if(
                                         option.derivation.forms, [&](const Form* form) {
                                             return other.prompt.find(form->name) != std::string::npos;
                                         }));
            }
        }
        seen = draft.set.variants.size();
        // A long opening such as "jump to the scene that..." changes little, so it only makes up the numbers.
        if (hasEnough(draft.set)) {
            std::erase_if(options, [](const Restructuring& option) {
                return option.derivation.forms.back()->stage == Form::Stage::Request;
            });
        }
        if (options.empty()) {
            break;
        }
        const auto best = std::ranges::min_element(options, {}, &Restructuring::cost);
        add(*best);
        options.erase(best);
    }
    // If that leaves nothing, a looser threshold should still have something to let in.
    for (const Restructuring& option : plainest) {
        if (draft.set.variants.size() == before && !hasEnough(draft.set) &&
            rougeL(option.text, draft.anchor.text) > defaults.maxRougeL) {
            add(option);
        }
    }
}

} // namespace paralens
