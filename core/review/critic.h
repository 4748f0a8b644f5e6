#pragma once

#include "review/decision.h"
#include "review/item.h"

namespace paralens {

enum class Critic {
    Content, ///< and grammar
    Meaning,
    Form,
    Fluency,
    Diversity,
    Falsity,
    Visibility,
    AttributeTruth,
    AttributeRepeats
};

struct CriticEntry {
    Critic critic;
    const char* name;
    ItemKind kind;
    /// A person who rejects for one of these has found what this critic should have.
    std::array<Reason, 2> reasons;
};
std::span<const CriticEntry> critics();

/// Which of them rejected the item. None if it was kept, or passed them all but was not among the furthest.
std::optional<Critic> criticOf(const ReviewItem& item);

} // namespace paralens
