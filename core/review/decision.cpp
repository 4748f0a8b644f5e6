#include "review/decision.h"

#include <algorithm>

namespace paralens {

std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"accept", "reject", "skip"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view nameOf(Reason reason) {
    constexpr std::array names{"",
                               "meaning changed",
                               "detail lost or added",
                               "true of the clip",
                               "absurd",
                               "not visible",
                               "wrong sense",
                               "ungrammatical",
                               "too similar",
                               "bad original",
                               "other",
                               "edited",
                               "relabelled"};
    return names.at(static_cast<std::size_t>(reason));
}

Ballot::Ballot(std::span<const Decision> decisions) {
    const auto keepLater = [](const Decision*& kept, const Decision& other) {
        if (kept == nullptr ||
            std::pair(kept->milliseconds, kept->id) < std::pair(other.milliseconds, other.id)) {
            kept = &other;
        }
    };
    for (const Decision& decision : decisions) {
        if (decision.isUndone) {
            continue;
        }
        if (decision.isRuling) {
            keepLater(ruling, decision);
        } else if (const auto own = std::ranges::find(votes, decision.reviewer, &Decision::reviewer);
                   own != votes.end()) {
            keepLater(*own, decision);
        } else {
            votes.push_back(&decision);
        }
    }
}

const Decision* Ballot::voteOf(std::string_view reviewer) const {
    const auto found = std::ranges::find(votes, reviewer, &Decision::reviewer);
    return found != votes.end() ? *found : nullptr;
}

bool Ballot::has(Verdict verdict) const {
    return std::ranges::find(votes, verdict, &Decision::verdict) != votes.end();
}

Standing Ballot::standing() const {
    if (ruling != nullptr) {
        return ruling->verdict == Verdict::Accept ? Standing::Approved : Standing::Rejected;
    }
    return isSplit()              ? Standing::Disputed
           : has(Verdict::Accept) ? Standing::Approved
           : has(Verdict::Reject) ? Standing::Rejected
                                  : Standing::Open;
}

} // namespace paralens
