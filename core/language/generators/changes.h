#pragma once

#include "language/generators/draft.h"

namespace paralens {

inline constexpr const char* kReversedEventsRule = "reversed events";

/// One way to make a text untrue: a word replaced, or parts exchanged.
struct Change {
    Component component = Component::None;
    std::string rule;
    int index = -1; ///< of the replaced token
    Substitute substitute;
    const Form* exchange = nullptr;
    bool isLastResort = false;

    /// In the source's own wording, slips and all.
    std::string madeIn(const Analysis& source) const;
    /// In the form of a positive.
    std::optional<std::string> madeIn(const Analysis& source, Derivation derivation) const;
    /// In a rewrite whose derivation is unknown, if the word stands there just once.
    std::optional<std::string> madeIn(const Analysis& source, const Analysis& rewrite) const;
};

/// The changes of one component, the best first.
std::vector<Change> changesOf(const Analysis& source, Component component, std::uint64_t seed);

} // namespace paralens
