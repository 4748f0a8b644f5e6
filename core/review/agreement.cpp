#include "review/agreement.h"

#include <algorithm>

namespace paralens {
namespace {

/// Two reviewers' votes on the items that they share.
struct PairCounts {
    Proportion agreed;
    Proportion firstAccepts;
    Proportion secondAccepts;

    Coefficient kappa() const {
        const std::size_t accepts = firstAccepts.count + secondAccepts.count;
        if (accepts == 0 || accepts == 2 * agreed.of) {
            return {std::nullopt, Coefficient::Gap::OneVerdict};
        }
        const double first = *firstAccepts.percent() / 100;
        const double second = *secondAccepts.percent() / 100;
        const double chance = first * second + (1 - first) * (1 - second);
        return {(*agreed.percent() / 100 - chance) / (1 - chance)};
    }
};

/// The coincidence matrix of two verdicts.
struct Coincidences {
    double accepts = 0;
    double rejects = 0;
    double mixed = 0;

    void add(double itemAccepts, double itemRejects) {
        accepts += itemAccepts;
        rejects += itemRejects;
        mixed += itemAccepts * itemRejects / (itemAccepts + itemRejects - 1);
    }
    Coefficient alpha() const {
        if (accepts == 0 || rejects == 0) {
            return {std::nullopt,
                    accepts == rejects ? Coefficient::Gap::NoOverlap : Coefficient::Gap::OneVerdict};
        }
        return {1 - (accepts + rejects - 1) * mixed / (accepts * rejects)};
    }
};

void matchCritics(const ReviewItem& item, const Ballot& ballot,
                  std::vector<AgreementReport::Match>& matches) {
    const bool isApproved = ballot.standing() == Standing::Approved;
    if (const std::optional<Critic> critic = criticOf(item)) {
        matches[static_cast<std::size_t>(*critic)].rejectedToo.add(!isApproved);
        return;
    }
    for (const CriticEntry& entry : critics()) {
        if (entry.kind != item.kind) {
            continue;
        }
        const auto blames = [&](const Decision* decision) {
            return decision != nullptr && std::ranges::count(entry.reasons, decision->reason) > 0;
        };
        AgreementReport::Match& match = matches[static_cast<std::size_t>(entry.critic)];
        match.approvedToo.add(isApproved);
        match.missed +=
            !isApproved && (blames(ballot.ruling) || std::ranges::any_of(ballot.votes, blames)) ? 1 : 0;
    }
}

} // namespace

AgreementReport agreementOf(const Ledger& ledger) {
    AgreementReport report{
        {{Standing::Open, 0}, {Standing::Approved, 0}, {Standing::Rejected, 0}, {Standing::Disputed, 0}}};
    report.matches.reserve(critics().size());
    for (const CriticEntry& entry : critics()) {
        report.matches.push_back({entry.critic});
    }
    std::map<std::pair<std::string, std::string>, PairCounts> pairs;
    Coincidences coincidences;
    for (const Ledger::Entry& entry : ledger.entries()) {
        if (!entry.isLive()) {
            continue;
        }
        const Ballot ballot = entry.ballot();
        const Standing standing = ballot.standing();
        ++report.standings[standing];
        if (standing == Standing::Approved || standing == Standing::Rejected) {
            if (!entry.item.isAudit()) {
                report.generators[{entry.item.generator, entry.item.kind}].add(standing ==
                                                                               Standing::Approved);
            }
            if (entry.item.origin == Origin::Generated) {
                matchCritics(entry.item, ballot, report.matches);
            }
        }
        std::map<std::string, bool> accepts;
        for (const Decision* vote : ballot.votes) {
            AgreementReport::Reviewer& reviewer = report.reviewers[vote->reviewer];
            if (vote->verdict == Verdict::Skip) {
                ++reviewer.skipped;
            } else {
                reviewer.accepted.add(vote->verdict == Verdict::Accept);
                accepts[vote->reviewer] = vote->verdict == Verdict::Accept;
            }
        }
        if (accepts.size() < 2) {
            continue;
        }
        ++report.overlap;
        double accepting = 0;
        for (auto first = accepts.begin(); first != accepts.end(); ++first) {
            accepting += first->second ? 1 : 0;
            for (auto second = std::next(first); second != accepts.end(); ++second) {
                PairCounts& counts = pairs[{first->first, second->first}];
                counts.agreed.add(first->second == second->second);
                counts.firstAccepts.add(first->second);
                counts.secondAccepts.add(second->second);
                report.agreed.add(first->second == second->second);
            }
        }
        coincidences.add(accepting, static_cast<double>(accepts.size()) - accepting);
    }
    report.alpha = coincidences.alpha();
    report.pairs.reserve(pairs.size());
    for (const auto& [names, counts] : pairs) {
        report.pairs.push_back({names.first, names.second, counts.agreed, counts.kappa()});
    }
    std::erase_if(report.matches, [](const AgreementReport::Match& match) {
        return match.rejectedToo.of + match.approvedToo.of == 0;
    });
    return report;
}

} // namespace paralens
