#include "language/forms/constructions.h"

namespace paralens {
namespace {

template <Rewording (*Construction)(const Sentence&)>
Rewording onSentence(const Tokens& tokens) {
    // Quotations, brackets and second sentences must stay in one piece, and a negation keep its scope.
    const bool delicate = std::ranges::any_of(tokens, [](const Token& token) {
        return token.text.find_first_of("\"().;:?!") != std::string::npos || token.text.ends_with("n't") ||
               token.isAnyOf({"not", "no", "never", "nobody", "nothing", "only"});
    });
    const std::optional<Sentence> sentence = delicate ? std::nullopt : sentenceOf(tokens);
    return sentence ? Construction(*sentence) : std::nullopt;
}

constexpr std::array kStatementForms{
    Form{"passive", Form::Stage::Order, 0, onSentence<toPassive>},
    Form{"active", Form::Stage::Order, 0, onSentence<toActive>},
    Form{"fronted place", Form::Stage::Order, 0, onSentence<frontPlace>},
    Form{"fronted path", Form::Stage::Order, 2, onSentence<frontPath>},
    Form{"fronted clause", Form::Stage::Order, 0, onSentence<frontClause>},
    Form{"fronted description", Form::Stage::Order, 0, onSentence<frontDescription>},
    Form{"postponed opening", Form::Stage::Order, 0, onSentence<postponeLead>},
    Form{"swapped clauses", Form::Stage::Order, 0, onSentence<swapSimultaneous>},
    Form{"subordinated event", Form::Stage::Order, 0, onSentence<subordinateFirstEvent>},
    Form{"postponed event", Form::Stage::Order, 0, onSentence<postponeFirstEvent>},
    Form{"fronted event", Form::Stage::Order, 0, onSentence<frontLaterEvent>},
    Form{"relative clause", Form::Stage::Order, 1, toRelativeClause},
    Form{"inversion", Form::Stage::Frame, 1, onSentence<invertAroundVerb>},
    Form{"viewer", Form::Stage::Frame, 0, onSentence<toViewer>},
    Form{"existential", Form::Stage::Frame, 0, toExistential},
    Form{"subject cleft", Form::Stage::Frame, 1, onSentence<cleftSubject>},
    Form{"action cleft", Form::Stage::Frame, 1, onSentence<cleftAction>},
    Form{"object cleft", Form::Stage::Frame, 1, onSentence<cleftObject>},
    Form{"postponed subject", Form::Stage::Frame, 2, onSentence<postponeSubject>},
    Form{"aspect", Form::Stage::Tense, 0, onSentence<toOtherAspect>},
    Form{"past tense", Form::Stage::Tense, 1, onSentence<toPast>},
    Form{"action noun", Form::Stage::Frame, 1, onSentence<toActionNoun>},
    Form{"clip of", Form::Stage::Frame, 0, toClipOf},
    Form{"video shows", Form::Stage::Frame, 1, toVideoShows},
    Form{"request", Form::Stage::Frame, 0, toRequest},
    Form{"question", Form::Stage::Frame, 0, onSentence<toWhenQuestion>},
    Form{"keywords", Form::Stage::Frame, 1, toKeywords},
    Form{"search", Form::Stage::Request, 3, toSearch},
    Form{"description", Form::Stage::Request, 3, toDescription},
    Form{"event", Form::Stage::Request, 3, toEventRequest},
};

} // namespace

std::span<const Form> statementForms() {
    return kStatementForms;
}

} // namespace paralens
