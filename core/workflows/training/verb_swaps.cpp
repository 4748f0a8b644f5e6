#include "workflows/training/verb_swaps.h"

#include "domain/random.h"
#include "domain/text.h"
#include "files/files.h"
#include "workflows/corpus.h"

#include <algorithm>
#include <set>

namespace paralens {
namespace {

constexpr std::uint64_t kSwapsOfAVerb = 2;

std::string_view endingOf(std::string_view verb) {
    constexpr std::array<std::string_view, 4> kEndings{"ing", "ed", "s", ""};
    return *std::ranges::find_if(kEndings, [&](std::string_view ending) { return verb.ends_with(ending); });
}

/// Where the anchor's first verb stands, unless it is a question.
std::optional<Word> verbOf(const TrainingItem& item) {
    const auto verb = std::ranges::find(item.variants.words, Component::Verb, &WordWeight::component);
    if (verb == item.variants.words.end() || item.variants.negativesAreAnswers) {
        return std::nullopt;
    }
    const std::vector<Word> words = splitWords(item.example.claim.text);
    const auto found = std::ranges::find(words, verb->word, &Word::text);
    return found != words.end() ? std::optional(*found) : std::nullopt;
}

} // namespace

void setVerbSwaps(std::span<const Query> queries, std::span<TrainingItem> items) {
    std::set<std::string> verbs;
    for (const TrainingItem& item : items) {
        if (const std::optional<Word> verb = verbOf(item)) {
            verbs.insert(verb->text);
        }
    }
    std::map<std::string_view, std::vector<std::string>> byEnding;
    for (const std::string& verb : verbs) {
        byEnding[endingOf(verb)].push_back(verb);
    }
    const Moments moments(queries);
    for (std::size_t index = 0; index < items.size(); ++index) {
        TrainingItem& item = items[index];
        item.verbSwaps.clear();
        const std::optional<Word> verb = verbOf(item);
        if (!verb) {
            continue;
        }
        const std::string& anchor = item.example.claim.text;
        const std::vector<std::string> trueWords =
            lowerWords(concat(anchor, ' ', joined(moments.textsOf(queries[index]), " ")));
        const std::vector<std::string>& alike = byEnding.at(endingOf(verb->text));
        for (std::uint64_t draw = 0; draw < kSwapsOfAVerb; ++draw) {
            const std::string& other = alike[stableHash(digestOf(anchor), draw) % alike.size()];
            if (std::ranges::count(trueWords, asciiLower(other)) == 0) {
                item.verbSwaps.push_back(
                    std::string(anchor).replace(verb->byteOffset, verb->text.size(), other));
            }
        }
    }
}

} // namespace paralens
