#include "language/grammar/substitution_list.h"

#include "language/grammar/phrases.h"
#include "language/grammar/wordnet.h"

namespace paralens {
namespace {

/// What the conditions of a line ask about.
struct Surroundings {
    bool hasObject = false;
    bool isPassive = false;
    Token objectHead;
    Token next;     ///< after the object, if there is one
    Token governor; ///< the nearest verb before
    Token before;

    bool takesVerb() const {
        return !hasObject && (next.is(Tag::Infinitive) || next.isVerb(Inflection::Ing));
    }

    bool meets(const std::string& condition) const {
        const std::string word = condition.substr(1);
        switch (condition.front()) {
            case ':':
                return !hasObject && next.text == word;
            case '+':
                return (hasObject || isPassive) && next.text == word;
            case '@':
                return objectHead.lemma == word || objectHead.text == word ||
                       (word == "person" ? isPerson(objectHead) : wordnet::isKindOf(objectHead.lemma, word));
            case '^':
                return governor.lemma == word;
            case '<':
                return word == "person" ? isPerson(before) : before.lemma == word;
            default:
                break;
        }
        if (condition == "object") {
            return hasObject || isPassive;
        }
        if (condition == "passive") {
            return isPassive;
        }
        if (condition == "verb") {
            return takesVerb();
        }
        const bool alone = !hasObject && !isPassive;
        return condition == "end" ? alone && !next.is(Tag::Noun, Tag::Determiner) &&
                                        !next.is(Tag::Preposition, Tag::Relative, Tag::Adjective,
                                                 Tag::Infinitive, Tag::Verb, Tag::Particle)
                                  : alone && !next.is(Tag::Relative, Tag::Adjective, Tag::Infinitive);
    }

    bool suit(const WordLine& conditions) const {
        bool wanted = false;
        bool met = false;
        for (const std::string& condition : conditions) {
            const bool forbids = condition.starts_with('!');
            if (forbids && meets(condition.substr(1))) {
                return false;
            }
            wanted = wanted || !forbids;
            met = met || (!forbids && meets(condition));
        }
        return met || !wanted;
    }
};

/// `last` is the token itself, or the preposition that belongs to it.
Surroundings surroundingsOf(const Tokens& tokens, int index, int last) {
    Surroundings found{.next = tokenAt(tokens, last + 1), .before = tokenAt(tokens, index - 1)};
    if (tokens[index].is(Tag::Verb, Tag::Preposition)) {
        const Complement complement = complementAt(tokens, last + 1);
        found.hasObject = complement.hasObject();
        found.isPassive = tokens[index].isVerb(Inflection::Participle) && found.before.lemma != "have";
        found.objectHead = tokenAt(tokens, headOf(tokens, complement.objectFrom));
        found.next = tokenAt(tokens, complement.next);
    } else if (tokens[index].is(Tag::Adjective, Tag::Determiner)) {
        found.objectHead = tokenAt(tokens, headOf(tokens, index));
    }
    for (const Token& token : std::span(tokens).first(index)) {
        found.governor = token.is(Tag::Verb) ? token : found.governor;
    }
    return found;
}

} // namespace

SubstitutionList::SubstitutionList(const std::string& fileName) {
    for (const WordLine& words : readWordLines(fileName)) {
        const auto bar = std::ranges::find(words, "|");
        const auto arrow = std::find(words.begin(), bar, ">");
        const Line line{words.front(),
                        {words.begin() + 1, arrow},
                        {arrow == bar ? words.begin() + 1 : arrow + 1, bar},
                        {bar == words.end() ? bar : bar + 1, words.end()}};
        for (const std::string& word : line.words) {
            m_linesOf.emplace(std::pair(line.label, word), m_lines.size());
        }
        m_lines.push_back(line);
    }
}

std::vector<const SubstitutionList::Line*> SubstitutionList::linesOf(const std::string& label,
                                                                     const std::string& word) const {
    std::vector<const Line*> lines;
    for (auto [entry, end] = m_linesOf.equal_range({label, word}); entry != end; ++entry) {
        lines.push_back(&m_lines[entry->second]);
    }
    return lines;
}

std::vector<Substitute> SubstitutionList::at(const std::string& label, const Tokens& tokens, int index,
                                             const std::string& word) const {
    const auto lookUp = [&](const std::string& key, int partner, int last) {
        std::vector<Substitute> substitutes;
        const Surroundings surroundings = surroundingsOf(tokens, index, last);
        for (const Line* line : linesOf(label, key)) {
            if (!surroundings.suit(line->conditions)) {
                continue;
            }
            for (const std::string& target : line->targets) {
                const bool strandsPreposition = surroundings.isPassive &&
                                                target.find(' ') != std::string::npos &&
                                                !isListed("phrasal", target);
                if (target != key && !strandsPreposition) {
                    substitutes.push_back({target, partner});
                }
            }
            break;
        }
        return substitutes;
    };
    const std::string& lemma = word.empty() ? tokens[index].lemma : word;
    if (!tokens[index].is(Tag::Verb)) {
        return lookUp(lemma, -1, index);
    }
    if (const int particle = complementAt(tokens, index + 1).particle; particle >= 0) {
        return lookUp(word.empty() ? lemma + " " + tokens[particle].text : word, particle, index);
    }
    const Token& next = tokenAt(tokens, index + 1);
    const std::vector<Substitute> withPreposition =
        next.is(Tag::Preposition) ? lookUp(lemma + " " + next.text, index + 1, index + 1)
                                  : std::vector<Substitute>();
    return withPreposition.empty() ? lookUp(lemma, -1, index) : withPreposition;
}

std::vector<Substitute> SubstitutionList::forKindOf(const std::string& label, const std::string& noun) const {
    std::vector<Substitute> substitutes;
    const auto line = std::ranges::find_if(m_lines, [&](const Line& each) {
        return each.label == label && std::ranges::any_of(each.words, [&](const std::string& kind) {
                   return wordnet::isKindOf(noun, kind);
               });
    });
    for (const std::string& target : line != m_lines.end() ? line->targets : WordLine()) {
        substitutes.push_back({target});
    }
    return substitutes;
}

bool SubstitutionList::pairs(const std::string& label, const std::string& word,
                             const std::string& other) const {
    return std::ranges::any_of(
        linesOf(label, word), [&](const Line* line) { return std::ranges::count(line->targets, other) > 0; });
}

} // namespace paralens
