#pragma once

#include "review/critic.h"
#include "review/ledger.h"

namespace paralens {

struct Proportion {
    std::size_t count = 0;
    std::size_t of = 0;

    void add(bool counts) {
        count += counts ? 1 : 0;
        ++of;
    }
    std::optional<double> percent() const {
        return of > 0 ? std::optional(100.0 * static_cast<double>(count) / static_cast<double>(of))
                      : std::nullopt;
    }
};

/// Agreement beyond chance, or why there is no such figure.
struct Coefficient {
    enum class Gap {
        None,
        NoOverlap, ///< no item has two votes
        OneVerdict ///< every vote is the same, so chance alone would agree always
    };
    std::optional<double> value;
    Gap gap = Gap::None;
};

/// Only accepting and rejecting are votes here. Skips and rulings are not.
struct AgreementReport {
    struct Reviewer {
        Proportion accepted;
        std::size_t skipped = 0;
    };
    struct Pair {
        std::string first;
        std::string second;
        Proportion agreed;
        Coefficient kappa; ///< Cohen's
    };
    struct Match {
        Critic critic = Critic::Content;
        Proportion rejectedToo; ///< of what it rejected and people have settled
        Proportion approvedToo; ///< of what every critic kept of its kind, and people have settled
        std::size_t missed = 0; ///< of those, the ones rejected for a reason that is this critic's to find
    };

    std::map<Standing, std::size_t> standings;
    std::map<std::string, Reviewer> reviewers;
    std::size_t overlap = 0; ///< items with two votes or more
    Proportion agreed;       ///< of all pairs of votes on one item
    Coefficient alpha;       ///< Krippendorff's, nominal
    std::vector<Pair> pairs; ///< those with items in common
    /// Approved, of the settled. The audit is left out, since it holds only what the critics rejected.
    std::map<std::pair<std::string, ItemKind>, Proportion> generators;
    std::vector<Match> matches; ///< of the critics that there is any evidence on
};

AgreementReport agreementOf(const Ledger& ledger);

} // namespace paralens
