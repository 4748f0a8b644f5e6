#include "workflows/review/merging.h"

#include "domain/error.h"
#include "domain/random.h"
#include "domain/text.h"
#include "formats/review_sheet.h"
#include "review/review_action.h"
#include "store/project_review.h"
#include "workflows/review/review_state.h"

namespace paralens {
namespace {

constexpr std::size_t kMostReviewersInFile = 1000;

ReviewChange usableVotes(const ReviewState& state, ReviewChange votes, MergeReport& report) {
    std::set<std::int64_t> usable;
    std::erase_if(votes.items, [&](ReviewItem& item) {
        const std::string problem = state.ledger.find(item.id()) != nullptr ? ""
                                    : state.positionOfQuery.contains(item.queryId)
                                        ? state.problemWith(item)
                                        : "its query is not in this project";
        if (!problem.empty()) {
            report.setAside.push_back(inQuotes(simplified(item.text)) + ": " + problem);
            return true;
        }
        if (item.origin == Origin::Reviewer) { // it is for this project's critics to judge
            item.isJudged = false;
            item.rejection.clear();
        }
        usable.insert(item.id());
        return false;
    });
    std::erase_if(votes.decisions, [&](const Decision& decision) {
        return !usable.contains(decision.itemId) || simplified(decision.reviewer).empty();
    });
    for (Decision& decision : votes.decisions) {
        decision.reviewer = state.ledger.spellingOf(decision.reviewer);
    }
    return votes;
}

/// Turns a spreadsheet's rows into one action for each reviewer.
class SheetMerger {
public:
    SheetMerger(const ReviewState& state, const std::vector<SheetRow>& rows) : m_state(state) {
        // A sum, so that the same answers give the same decisions however the sheet was sorted or saved.
        for (const SheetRow& row : rows) {
            m_key += stableHash(concat(row.itemId, '\n', row.verdict ? nameOf(*row.verdict) : "",
                                       row.relabels, nameOf(row.reason), '\n', row.edit, '\n', row.note));
        }
        for (const Ledger::Entry& entry : state.ledger.entries()) {
            if (entry.item.replaces != 0) {
                m_versions.emplace(entry.item.replaces, &entry);
            }
        }
    }

    /// Returns why the row cannot be used, or an empty text.
    std::string take(const SheetRow& row, const std::string& name) {
        const Ledger::Entry* entry = m_state.ledger.find(row.itemId);
        if (entry == nullptr) {
            return "its id is not that of an item in this project";
        }
        if (row.text && wordingKey(*row.text) != wordingKey(entry->item.text)) {
            return R"(its text is not the one that was sent; a new text belongs in the column "edit")";
        }
        if (row.relabels && !m_state.canRelabel(entry->item)) {
            return "only the positives and negatives of a statement can be relabelled";
        }
        ReviewItem version = row.relabels ? relabelled(entry->item) : editedTo(entry->item, entry->item.text);
        version.text = row.edit.empty() ? version.text : row.edit;
        const bool isNewVersion = version.id() != entry->id;
        if (!isNewVersion && !row.verdict) {
            return "it has no verdict";
        }
        if (const std::string problem = isNewVersion ? m_state.problemWith(version) : ""; !problem.empty()) {
            return "its edit cannot be used, since " + problem;
        }
        const std::string reviewer =
            m_spellings.try_emplace(asciiLower(name), m_state.ledger.spellingOf(name)).first->second;
        const auto [earlier, isFirst] = m_taken.try_emplace({reviewer, entry->id}, &row);
        if (const SheetRow& other = *earlier->second; !isFirst) {
            const bool agrees =
                other.verdict == row.verdict && other.relabels == row.relabels && other.edit == row.edit;
            return agrees ? "" : concat("line ", other.line, " gives the same item another verdict");
        }
        ReviewAction& action =
            m_actions.try_emplace(reviewer, m_state.ledger, reviewer, ReviewAction::Role::Vote, m_key)
                .first->second;
        isNewVersion ? action.write(version, row.note)
                     : action.decide(entry->id, *row.verdict, row.reason, row.note);
        withdrawOtherVersions(entry->id, version.id(), reviewer);
        return {};
    }

    ReviewChange change() const {
        ReviewChange all;
        for (const auto& [reviewer, action] : m_actions) {
            std::ranges::copy(action.change().items, std::back_inserter(all.items));
            std::ranges::copy(action.change().decisions, std::back_inserter(all.decisions));
        }
        // An old sheet that is merged again takes back nothing of what came after it.
        const bool isKnown = std::ranges::all_of(all.decisions, [this](const Decision& decision) {
            const Ledger::Entry* entry = m_state.ledger.find(decision.itemId);
            return entry != nullptr && std::ranges::count(entry->decisions, decision.id, &Decision::id) > 0;
        });
        if (!isKnown) {
            std::ranges::copy(m_withdrawn, std::back_inserter(all.decisions));
        }
        return all;
    }

private:
    /// Those that this reviewer wrote in an earlier copy of the sheet, and has since thought better of.
    void withdrawOtherVersions(std::int64_t itemId, std::int64_t keptId, const std::string& reviewer) {
        const Decision* replacing = m_state.ledger.find(itemId)->ballot().voteOf(reviewer);
        for (auto [entry, end] = m_versions.equal_range(itemId); entry != end && replacing != nullptr;
             ++entry) {
            for (const Decision& decision : entry->second->decisions) {
                if (decision.itemId != keptId && decision.reviewer == reviewer &&
                    decision.verdict == Verdict::Accept &&
                    (replacing->reason == Reason::Edited || replacing->reason == Reason::Relabelled)) {
                    m_withdrawn.emplace_back(decision).isUndone = true;
                }
            }
        }
    }

    const ReviewState& m_state;
    std::uint64_t m_key = 0;
    std::multimap<std::int64_t, const Ledger::Entry*> m_versions;
    std::map<std::string, std::string> m_spellings;
    std::map<std::pair<std::string, std::int64_t>, const SheetRow*> m_taken;
    std::map<std::string, ReviewAction> m_actions;
    std::vector<Decision> m_withdrawn;
};

ReviewChange votesInSheet(const ReviewState& state, const std::filesystem::path& file,
                          const std::string& reviewer, MergeReport& report) {
    const std::vector<SheetRow> rows = readReviewSheet(file);
    std::set<std::string> named;
    for (const SheetRow& row : rows) {
        named.insert(row.reviewer);
    }
    named.erase("");
    SheetMerger merger(state, rows);
    for (const SheetRow& row : rows) {
        const std::string name = !simplified(reviewer).empty() ? reviewer
                                 : named.size() == 1           ? *named.begin()
                                                               : row.reviewer;
        const std::string problem = !row.problem.empty() ? row.problem
                                    : name.empty()       ? R"(it names nobody in the column "reviewer")"
                                                         : merger.take(row, name);
        if (!problem.empty()) {
            report.setAside.push_back(concat("line ", row.line, ": ", problem));
        }
    }
    return merger.change();
}

/// Item, reviewer, and whether it is a ruling.
using Voice = std::tuple<std::int64_t, std::string, bool>;

std::optional<std::pair<Verdict, Reason>> saidBy(const Ledger& ledger, const Voice& voice) {
    const auto& [itemId, reviewer, isRuling] = voice;
    const Ledger::Entry* entry = ledger.find(itemId);
    const Decision* decision = entry == nullptr ? nullptr
                               : isRuling       ? entry->ballot().ruling
                                                : entry->ballot().voteOf(reviewer);
    return decision != nullptr ? std::optional(std::pair(decision->verdict, decision->reason)) : std::nullopt;
}

} // namespace

MergeReport mergeVotes(Project& project, const std::filesystem::path& file, const std::string& reviewer) {
    if (file.extension() == kPackageExtension) {
        throw Error(file.string(), "it is the package that was sent out, and holds no votes",
                    "Ask its reviewer for the file that File > Export votes writes");
    }
    ReviewState state = loadReview(project);
    MergeReport report;
    const ReviewChange change = file.extension() == kVotesExtension
                                    ? usableVotes(state, readVotes(file), report)
                                    : votesInSheet(state, file, reviewer, report);
    if (change.decisions.empty()) {
        throw Error(file.string(), report.setAside.empty()
                                       ? "it holds no votes"
                                       : "none of its votes can be used; " + report.setAside.front());
    }
    std::map<Voice, std::optional<std::pair<Verdict, Reason>>> before;
    std::set<std::string> reviewers;
    for (const Decision& decision : change.decisions) {
        const Voice voice{decision.itemId, decision.reviewer, decision.isRuling};
        before[voice] = saidBy(state.ledger, voice);
        reviewers.insert(decision.reviewer);
    }
    if (reviewers.size() > kMostReviewersInFile) {
        throw Error(file.string(),
                    concat("it names more than the limit of ", kMostReviewersInFile, " reviewers"));
    }
    const std::size_t known = state.ledger.entries().size();
    ProjectReview::save(project, change.items, change.decisions);
    state.ledger.apply(change);
    for (const auto& [voice, said] : before) {
        const bool differs = saidBy(state.ledger, voice) != said;
        report.changed += differs ? 1 : 0;
        report.unchanged += !differs && said ? 1 : 0;
    }
    report.written = std::ranges::count_if(std::span(state.ledger.entries()).subspan(known),
                                           &Ledger::Entry::awaitsCritics);
    report.reviewers.assign(reviewers.begin(), reviewers.end());
    return report;
}

bool looksLikeVotes(const std::filesystem::path& file) {
    return file.extension() == kVotesExtension || beginsLikeReviewSheet(file);
}

} // namespace paralens
