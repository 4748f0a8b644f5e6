#pragma once

#include "language/forms/forms.h"
#include "language/grammar/clauses.h"

namespace paralens {

// voice.cpp
Rewording toPassive(const Sentence& sentence);
Rewording toActive(const Sentence& sentence);
Rewording toViewer(const Sentence& sentence);

// order.cpp
Rewording frontPlace(const Sentence& sentence);
Rewording frontPath(const Sentence& sentence);
Rewording frontClause(const Sentence& sentence);
Rewording frontDescription(const Sentence& sentence);
Rewording postponeLead(const Sentence& sentence);
Rewording swapSimultaneous(const Sentence& sentence);
Rewording subordinateFirstEvent(const Sentence& sentence);
Rewording postponeFirstEvent(const Sentence& sentence);
Rewording frontLaterEvent(const Sentence& sentence);
Rewording invertAroundVerb(const Sentence& sentence);

// focus.cpp
Rewording cleftSubject(const Sentence& sentence);
Rewording cleftAction(const Sentence& sentence);
Rewording cleftObject(const Sentence& sentence);
Rewording postponeSubject(const Sentence& sentence);
Rewording toExistential(const Tokens& tokens);
Rewording toRelativeClause(const Tokens& tokens);

// tense.cpp
Rewording toOtherAspect(const Sentence& sentence);
Rewording toPast(const Sentence& sentence);
Rewording toActionNoun(const Sentence& sentence);
/// With a tensed verb, which a fragment such as "a man running" lacks.
Sentence completed(Sentence sentence);
/// As a noun phrase: "a man opening a door".
Rewording asScene(const Tokens& tokens);

// search.cpp
Rewording toRequest(const Tokens& tokens);
Rewording toSearch(const Tokens& tokens);
Rewording toDescription(const Tokens& tokens);
Rewording toEventRequest(const Tokens& tokens);
Rewording toClipOf(const Tokens& tokens);
Rewording toVideoShows(const Tokens& tokens);
Rewording toKeywords(const Tokens& tokens);
Rewording toWhenQuestion(const Sentence& sentence);

// contrary.cpp. These two change the meaning.
Rewording swapRoles(const Tokens& tokens);
Rewording reverseEvents(const Tokens& tokens);

} // namespace paralens
