#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace paralens {

enum class Verdict { Accept, Reject, Skip };

/// Why an item was rejected. These are stored by number: add only at the end.
enum class Reason {
    None,
    MeaningChanged,
    DetailChanged,
    TrueOfClip,
    Absurd,
    NotVisible,
    WrongSense,
    Ungrammatical,
    TooSimilar,
    BadOriginal,
    Other,
    Edited,
    Relabelled
};

std::string_view nameOf(Verdict verdict);
std::string_view nameOf(Reason reason);

/// An entry in a log that only grows. Nothing of it changes but `isUndone`, and that only once, so logs can
/// be merged in any order and any number of times.
struct Decision {
    std::int64_t id = 0;
    std::int64_t itemId = 0;
    std::string reviewer;
    Verdict verdict = Verdict::Accept;
    Reason reason = Reason::None;
    std::string note;
    std::int64_t action = 0;       ///< shared by those that one undo takes back
    std::int64_t milliseconds = 0; ///< since 1970
    bool isRuling = false;         ///< it settles a dispute, and is not a vote
    bool isUndone = false;

    bool operator==(const Decision&) const = default;
};

enum class Standing { Open, Approved, Rejected, Disputed };

/// What counts of the decisions on one item. It points into them.
struct Ballot {
    std::vector<const Decision*> votes; ///< each reviewer's latest, skips included
    const Decision* ruling = nullptr;   ///< the latest

    explicit Ballot(std::span<const Decision> decisions);

    /// Null if there is none.
    const Decision* voteOf(std::string_view reviewer) const;
    bool has(Verdict verdict) const;
    bool isSplit() const { return has(Verdict::Accept) && has(Verdict::Reject); }
    /// The ruling if there is one, and otherwise what all who voted agree on.
    Standing standing() const;
};

} // namespace paralens
