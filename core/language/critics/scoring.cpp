#include "language/critics/scoring.h"

#include "domain/text.h"
#include "language/critics/faults.h"
#include "language/critics/overlap.h"
#include "language/grammar/question.h"
#include "language/grammar/shallow_tree.h"
#include "language/grammar/spelling.h"

namespace paralens {
namespace {

double treeChange(const Tree& from, const Tree& to) {
    return static_cast<double>(treeEditDistance(from, to)) / std::max(from.size(), to.size());
}

/// What NLI is shown. It knows only statements, so a search for a moment stands for the moment.
std::string claimOf(const std::string& text, bool anchorAsks) {
    const std::optional<Question> question = anchorAsks ? std::nullopt : questionOf(tagged(text));
    return asSentence(question && question->asks("when") ? written(question->statement())
                                                         : withoutSearchFrame(text));
}

} // namespace

Scorer::Scorer(const Analysis& anchor, const LanguageNetworks& networks, Critics critics)
    : m_anchor(anchor),
      m_networks(networks),
      m_critics(critics),
      m_parse(parseLinks(asSentence(anchor.text))) {}

void Scorer::scoreForm(Variant& candidate) const {
    candidate.rougeL = rougeL(m_anchor.text, candidate.text);
    if (!candidate.fault.empty()) {
        return;
    }
    // The grammar's rules keep every participant, and bring words of their own such as "the reason that".
    const bool checked = m_critics == Critics::Full && candidate.generator != "grammar";
    const Tokens tokens = tagged(candidate.text);
    if (checked) {
        candidate.fault = contentFault(tagged(withoutSearchFrame(m_anchor.text)),
                                       tagged(withoutSearchFrame(candidate.text)));
        candidate.fault = candidate.fault.empty() ? grammarFault(m_anchor.tokens, tokens) : candidate.fault;
    }
    if (!candidate.fault.empty() || (candidate.step != Step::Structure && m_critics != Critics::AsPrinted)) {
        return;
    }
    const std::optional<LinkParse> parse = m_parse ? parseLinks(asSentence(candidate.text)) : std::nullopt;
    candidate.treeDistance = parse ? treeChange(m_parse->tree, parse->tree)
                                   : treeChange(shallowTree(m_anchor.tokens), shallowTree(tokens));
    if (checked && parse && parse->unlinkedWords > m_parse->unlinkedWords) {
        candidate.fault =
            concat("broken grammar: the parser finds no place for ", parse->unlinkedWords, " of its words");
    }
}

/// A word step is held against the anchor. A structure step, which is always less likely, against the best of
/// them.
void Scorer::scoreFluency(std::span<Variant> candidates) const {
    std::vector<Variant*> written;
    std::vector<std::string> sentences;
    for (Variant& candidate : candidates) {
        if (candidate.fault.empty() && !candidate.model.empty()) {
            written.push_back(&candidate);
            sentences.push_back(asSentence(candidate.text));
        }
    }
    if (written.empty() || m_networks.generator == nullptr || m_critics != Critics::Full) {
        return;
    }
    const bool byAnchor = written.front()->step == Step::Word;
    if (byAnchor) {
        sentences.push_back(asSentence(m_anchor.text));
    }
    const std::vector<double> fluency = m_networks.generator->fluency(sentences);
    for (std::size_t index = 0; index < std::min(written.size(), fluency.size()); ++index) {
        written[index]->fluencyLoss =
            (byAnchor ? fluency.back() : std::ranges::max(fluency)) - fluency[index];
    }
}

void Scorer::score(std::span<Variant> candidates) const {
    std::vector<Variant*> judged;
    std::vector<SentencePair> pairs;
    const bool asks = isQuestion(m_anchor.tokens);
    const std::string anchor = claimOf(m_anchor.text, asks);
    for (Variant& candidate : candidates) {
        scoreForm(candidate);
        if (candidate.fault.empty()) {
            judged.push_back(&candidate);
            pairs.push_back({anchor, claimOf(candidate.text, asks)});
            pairs.push_back({pairs.back().hypothesis, anchor});
        }
    }
    const std::vector<Entailment> verdicts = m_networks.judge.judge(pairs);
    for (std::size_t index = 0; index < judged.size(); ++index) {
        judged[index]->forwardEntailment = verdicts[2 * index].entails;
        judged[index]->entailment = std::min(verdicts[2 * index].entails, verdicts[2 * index + 1].entails);
    }
    scoreFluency(candidates);
}

void Scorer::scoreMutualEntailment(std::span<Variant> variants) const {
    for (std::size_t later = 1; later < variants.size(); ++later) {
        variants[later].mutualEntailment.resize(later);
        std::vector<std::size_t> asked;
        std::vector<SentencePair> pairs;
        for (std::size_t earlier = 1; earlier < later && variants[later].fault.empty(); ++earlier) {
            if (variants[earlier].fault.empty()) {
                asked.push_back(earlier);
                pairs.push_back({asSentence(variants[earlier].text), asSentence(variants[later].text)});
                pairs.push_back({pairs.back().hypothesis, pairs.back().premise});
            }
        }
        const std::vector<Entailment> verdicts = m_networks.judge.judge(pairs);
        for (std::size_t index = 0; index < asked.size(); ++index) {
            variants[later].mutualEntailment[asked[index]] =
                static_cast<float>(std::max(verdicts[2 * index].entails, verdicts[2 * index + 1].entails));
        }
    }
}

} // namespace paralens
