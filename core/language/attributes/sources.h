#pragma once

#include "domain/variant.h"
#include "language/grammar/token.h"
#include "language/networks.h"
#include "language/settings.h"

namespace paralens {

/// "door", "running"
std::string thingOf(const Token& owner);
/// The noun that an attribute is about.
std::string headLemmaOf(const Attribute& attribute);
/// Why a camera could not see it, or an empty text.
std::string visibilityFault(const Attribute& attribute);

/// A thing's parts, what it is made of, and what its definition says that it has.
std::vector<Attribute> attributesFromWordNet(const Token& owner);
std::vector<Attribute> attributesFromModel(const Token& owner, TextGenerator& model,
                                           const RewriteSettings& settings);

} // namespace paralens
