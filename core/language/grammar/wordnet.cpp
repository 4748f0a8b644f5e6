#include "language/grammar/wordnet.h"

#include "domain/error.h"
#include "domain/text.h"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <utility>

#include <wn.h>

namespace paralens::wordnet {
namespace {

using SynsetPointer = std::unique_ptr<Synset, decltype(&free_synset)>;
using IndexPointer = std::unique_ptr<Index, decltype(&free_index)>;

constexpr int kSensesConsidered = 3;
constexpr std::size_t kRememberedWords = 100'000;
constexpr int kCommonCount = 20;
constexpr double kDominantShare = 0.8;

/// The library keeps its state in globals.
std::unique_lock<std::recursive_mutex> opened() {
    static std::recursive_mutex mutex;
    std::unique_lock lock(mutex);
    if (OpenDB == 0 && wninit() != 0) {
        throw Error("WordNet", "its database cannot be opened", "Install wordnet-base");
    }
    return lock;
}

int partOfSpeech(Tag tag) {
    return static_cast<int>(tag) + NOUN;
}

/// Anything else is not in WordNet, and could overrun its fixed buffers.
bool isPlain(const std::string& word) {
    return !word.empty() && word.size() < 40 &&
           word.find_first_not_of("abcdefghijklmnopqrstuvwxyz-_") == std::string::npos;
}

/// Each look-up searches a file, and the same few words come again and again.
template <class Compute>
auto remembered(const std::string& word, Tag tag, const Compute& compute) {
    static std::map<std::pair<std::string, Tag>, decltype(compute())> known;
    const auto lock = opened();
    if (const auto found = known.find({word, tag}); found != known.end()) {
        return found->second;
    }
    if (known.size() > kRememberedWords) {
        known.clear();
    }
    return known[{word, tag}] = compute();
}

IndexPointer indexOf(std::string lemma, Tag tag) {
    std::ranges::replace(lemma, ' ', '_');
    return {isContent(tag) && isPlain(lemma) ? index_lookup(lemma.data(), partOfSpeech(tag)) : nullptr,
            free_index};
}

SynsetPointer synsetAt(Tag tag, long offset) {
    std::string word;
    return {read_synset(partOfSpeech(tag), offset, word.data()), free_synset};
}

bool canBeFilmed(const Synset& synset, Tag tag) {
    // Lexicographer files. Nouns: tops, animal, artifact, body, food, object, person, plant, substance.
    // Verbs: body, competition, consumption, contact, creation, motion, perception.
    static const std::set files{3, 5, 6, 8, 13, 17, 18, 20, 27, 29, 33, 34, 35, 36, 38, 39};
    return tag > Tag::Verb || files.contains(synset.fnum);
}

SynsetPointer senseOf(const std::string& lemma, Tag tag) {
    const IndexPointer index = indexOf(lemma, tag);
    for (int sense = 0; index && sense < std::min(index->off_cnt, kSensesConsidered); ++sense) {
        if (SynsetPointer synset = synsetAt(tag, index->offset[sense]); canBeFilmed(*synset, tag)) {
            return synset;
        }
    }
    return index ? synsetAt(tag, index->offset[0]) : SynsetPointer(nullptr, free_synset);
}

/// Without the marker that some adjectives carry, as in "open(a)".
std::string wordOf(const Synset& synset, int position) {
    const std::string word = synset.words[position];
    return word.substr(0, word.find('('));
}

std::vector<SynsetPointer> related(const Synset& synset, Tag tag, int pointerType) {
    std::vector<SynsetPointer> targets;
    for (int pointer = 0; pointer < synset.ptrcount; ++pointer) {
        if (synset.ptrtyp[pointer] == pointerType) {
            targets.push_back(synsetAt(tag, synset.ptroff[pointer]));
        }
    }
    return targets;
}

/// How often the corpus has `word` in this sense; -1 if a reader would take it in another sense.
int countInSense(const std::string& word, const Synset& synset, Tag tag) {
    const IndexPointer index = indexOf(word, tag);
    return index && std::cmp_equal(index->offset[0], synset.hereiam) ? GetTagcnt(index.get(), 1) : -1;
}

using Counted = std::vector<std::pair<int, std::string>>;

std::vector<std::string> commonestFirst(Counted counted) {
    std::ranges::stable_sort(counted, std::greater(), &Counted::value_type::first);
    std::vector<std::string> words;
    for (auto& entry : counted) {
        std::ranges::replace(entry.second, '_', ' ');
        if (std::ranges::find(words, entry.second) == words.end()) {
            words.push_back(entry.second);
        }
    }
    return words;
}

void collectKinds(const Synset& parent, long except, int depth, Tag tag, Counted& counted) {
    for (const SynsetPointer& kind : related(parent, tag, HYPOPTR)) {
        if (kind->hereiam == except) {
            continue;
        }
        const std::string word = wordOf(*kind, 0);
        if (const int count = countInSense(word, *kind, tag); count > 2 && kind->fnum == parent.fnum &&
                                                              canBeFilmed(*kind, tag) &&
                                                              word.find('_') == std::string::npos) {
            counted.emplace_back(count, word);
        }
        if (depth > 1) {
            collectKinds(*kind, except, depth - 1, tag, counted);
        }
    }
}

void collectAncestors(const Synset& synset, std::set<long>& offsets) {
    if (offsets.insert(synset.hereiam).second) {
        for (const SynsetPointer& parent : related(synset, Tag::Noun, HYPERPTR)) {
            collectAncestors(*parent, offsets);
        }
    }
}

bool hasDominantSense(const std::string& lemma, Tag tag) {
    const IndexPointer index = indexOf(lemma, tag);
    return index &&
           (index->off_cnt == 1 || (frequencyOf(lemma, tag) > 2 &&
                                    GetTagcnt(index.get(), 1) >= kDominantShare * frequencyOf(lemma, tag)));
}

/// What the thing and the kinds above it point to, as far as a camera could see it.
std::vector<std::string> inherited(const std::string& lemma, int pointerType) {
    const auto lock = opened();
    SynsetPointer level = senseOf(lemma, Tag::Noun);
    Counted counted;
    for (int depth = 0; level && depth < 4; ++depth) {
        for (const SynsetPointer& part : related(*level, Tag::Noun, pointerType)) {
            // A dog's tail is its "flag" in WordNet. Only a name that a reader takes in this sense will do.
            for (int position = 0; position < part->wcount; ++position) {
                const std::string word = wordOf(*part, position);
                if (const SynsetPointer usual = senseOf(word, Tag::Noun);
                    usual && usual->hereiam == part->hereiam && canBeFilmed(*part, Tag::Noun)) {
                    counted.emplace_back(countInSense(word, *part, Tag::Noun), word);
                    break;
                }
            }
        }
        std::vector<SynsetPointer> parents = related(*level, Tag::Noun, HYPERPTR);
        level.reset(parents.empty() ? nullptr : parents.front().release());
    }
    // A part whose name is mostly used for something else, such as a car's "reverse", misleads.
    std::erase_if(counted, [](const auto& entry) {
        return entry.first < 0 && frequencyOf(entry.second, Tag::Noun) < kCommonCount;
    });
    return commonestFirst(counted);
}

} // namespace

std::string lemmaOf(const std::string& word, Tag tag) {
    return remembered(word, tag, [&] {
        std::string buffer = word;
        const char* stem =
            isContent(tag) && isPlain(word) ? morphword(buffer.data(), partOfSpeech(tag)) : nullptr;
        const std::string base = stem != nullptr && indexOf(stem, tag) ? stem : "";
        // "glasses" is a word of its own, but far more often the plural of "glass".
        return indexOf(word, tag) && (base.empty() || frequencyOf(word, tag) > frequencyOf(base, tag)) ? word
                                                                                                       : base;
    });
}

int frequencyOf(const std::string& lemma, Tag tag) {
    return remembered(lemma, tag, [&] {
        const IndexPointer index = indexOf(lemma, tag);
        int count = 0;
        for (int sense = 1; index && sense <= std::min(index->off_cnt, kSensesConsidered); ++sense) {
            count += GetTagcnt(index.get(), sense);
        }
        return count;
    });
}

bool isFilmable(const std::string& lemma, Tag tag) {
    return remembered(lemma, tag, [&] {
        const SynsetPointer sense = senseOf(lemma, tag);
        return sense && canBeFilmed(*sense, tag);
    });
}

bool isName(const std::string& word) {
    const auto lock = opened();
    if (std::ranges::any_of(std::array{Tag::Verb, Tag::Adjective, Tag::Adverb},
                            [&](Tag tag) { return !lemmaOf(word, tag).empty(); })) {
        return false;
    }
    const IndexPointer index = indexOf(lemmaOf(word, Tag::Noun), Tag::Noun);
    return !index ||
           std::isupper(wordOf(*synsetAt(Tag::Noun, index->offset[0]), 0).front(), std::locale::classic());
}

bool isCompound(const std::string& first, const std::string& second) {
    return remembered(first + " " + second, Tag::Noun, [&] {
        return indexOf(first + " " + second, Tag::Noun) ||
               indexOf(first + " " + lemmaOf(second, Tag::Noun), Tag::Noun);
    });
}

bool isKindOf(const std::string& noun, const std::string& kind) {
    const std::set<long> ancestors = remembered(noun, Tag::Noun, [&] {
        std::set<long> offsets;
        if (const SynsetPointer sense = senseOf(noun, Tag::Noun)) {
            collectAncestors(*sense, offsets);
        }
        return offsets;
    });
    const std::vector<long> senses = remembered(kind, Tag::Noun, [&] {
        const IndexPointer index = indexOf(kind, Tag::Noun);
        return index ? std::vector<long>(index->offset,
                                         index->offset + std::min(index->off_cnt, kSensesConsidered))
                     : std::vector<long>();
    });
    return std::ranges::any_of(senses, [&](long offset) { return ancestors.contains(offset); });
}

bool areClose(const std::string& lemma, const std::string& other, Tag tag) {
    const auto lock = opened();
    const IndexPointer from = indexOf(lemma, tag);
    const IndexPointer to = indexOf(other, tag);
    std::set<long> near;
    for (int sense = 0; from && sense < from->off_cnt; ++sense) {
        const SynsetPointer synset = synsetAt(tag, from->offset[sense]);
        near.insert(synset->hereiam);
        for (int pointer = 0; pointer < synset->ptrcount; ++pointer) {
            if (const int type = synset->ptrtyp[pointer];
                type == HYPERPTR || type == HYPOPTR || type == SIMPTR) {
                near.insert(synset->ptroff[pointer]);
            }
        }
    }
    return to && std::any_of(to->offset, to->offset + to->off_cnt,
                             [&](long offset) { return near.contains(offset); });
}

std::vector<std::string> synonymsOf(const std::string& lemma, Tag tag) {
    const auto lock = opened();
    const SynsetPointer sense =
        hasDominantSense(lemma, tag) ? senseOf(lemma, tag) : SynsetPointer(nullptr, free_synset);
    Counted counted;
    for (int position = 0; sense && countInSense(lemma, *sense, tag) >= 0 && position < sense->wcount;
         ++position) {
        const std::string word = wordOf(*sense, position);
        if (const int count = countInSense(word, *sense, tag);
            count > 3 && 2 * count >= frequencyOf(lemma, tag) && word.find(lemma) == std::string::npos &&
            hasDominantSense(word, tag)) {
            counted.emplace_back(count, word);
        }
    }
    return commonestFirst(counted);
}

std::vector<std::string> antonymsOf(const std::string& lemma, Tag tag) {
    const auto lock = opened();
    const SynsetPointer sense = senseOf(lemma, tag);
    Counted counted;
    if (sense) {
        for (const SynsetPointer& opposite : related(*sense, tag, ANTPTR)) {
            if (const std::string word = wordOf(*opposite, 0); isPlain(word)) {
                counted.emplace_back(frequencyOf(word, tag), word);
            }
        }
    }
    return commonestFirst(counted);
}

std::vector<std::string> siblingsOf(const std::string& lemma) {
    return remembered(lemma, Tag::Noun, [&] {
        SynsetPointer level = senseOf(lemma, Tag::Noun);
        Counted counted;
        // Cousins serve where there are too few siblings.
        for (int depth = 1; level && depth <= 2 && counted.size() < 3; ++depth) {
            std::vector<SynsetPointer> parents = related(*level, Tag::Noun, HYPERPTR);
            if (parents.empty()) {
                break;
            }
            collectKinds(*parents.front(), level->hereiam, depth, Tag::Noun, counted);
            level = std::move(parents.front());
        }
        return commonestFirst(counted);
    });
}

std::vector<std::string> partsOf(const std::string& lemma) {
    return remembered(lemma, Tag::Noun, [&] { return inherited(lemma, HASPARTPTR); });
}

std::vector<std::string> substancesOf(const std::string& lemma) {
    return remembered(lemma, Tag::Noun, [&] { return inherited(lemma, HASSTUFFPTR); });
}

std::string glossOf(const std::string& lemma, Tag tag) {
    const auto lock = opened();
    const SynsetPointer sense = senseOf(lemma, tag);
    const std::string gloss = sense && sense->defn != nullptr ? sense->defn : "()";
    std::string definition = gloss.substr(0, gloss.find_first_of(";\""));
    std::erase_if(definition, [](char byte) { return byte == '(' || byte == ')'; });
    return definition;
}

} // namespace paralens::wordnet
