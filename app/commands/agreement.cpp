#include "review/agreement.h"

#include "app/command.h"
#include "domain/text.h"
#include "workflows/review/review_state.h"

namespace paralens {
namespace {

std::string_view whyUndefined(const Coefficient& coefficient) {
    constexpr std::array reasons{"", "no item has two votes",
                                 "every vote is the same, so chance alone would agree always"};
    return reasons.at(static_cast<std::size_t>(coefficient.gap));
}

std::string coefficientText(const Coefficient& coefficient) {
    return coefficient.value ? fixed(*coefficient.value, 3)
                             : concat("undefined: ", whyUndefined(coefficient));
}

Json coefficientJson(const Coefficient& coefficient) {
    return {{"value", jsonOrNull(coefficient.value)}, {"undefined", jsonOrNull(whyUndefined(coefficient))}};
}

std::string proportionText(const Proportion& part) {
    return part.of > 0 ? concat(fixed(*part.percent(), 1), "% (", part.count, " of ", part.of, ')') : "-";
}

Json proportionJson(const Proportion& part) {
    return {{"percent", jsonOrNull(part.percent())}, {"count", part.count}, {"of", part.of}};
}

/// A list in the JSON and a table in the text, filled side by side.
class AgreementSection {
public:
    AgreementSection(const char* key, std::vector<std::string> headings)
        : m_key(key), m_table{std::move(headings)} {}

    void add(Json entry, std::vector<std::string> row) {
        m_list.push_back(std::move(entry));
        m_table.push_back(std::move(row));
    }
    void appendTo(CommandOutput& output) const {
        output.json[m_key] = m_list;
        output.text += m_list.empty() ? "" : '\n' + textTable(m_table);
    }

private:
    const char* m_key;
    Json m_list = Json::array();
    std::vector<std::vector<std::string>> m_table;
};

AgreementSection disputesIn(const ReviewState& state) {
    AgreementSection section("disputes", {"disputed", "original", "votes", "ruling"});
    for (const Ledger::Entry& entry : state.ledger.entries()) {
        const Ballot ballot = entry.ballot();
        if (!ballot.isSplit()) {
            continue;
        }
        std::map<std::string, std::string> votes;
        for (const Decision* vote : ballot.votes) {
            votes[vote->reviewer] = nameOf(vote->verdict);
        }
        std::vector<std::string> said;
        said.reserve(votes.size());
        for (const auto& [reviewer, verdict] : votes) {
            said.push_back(concat(reviewer, ": ", verdict));
        }
        const std::string_view ruling = ballot.ruling != nullptr ? nameOf(ballot.ruling->verdict) : "";
        section.add(
            {{"query", entry.item.queryId},
             {"kind", nameOf(entry.item.kind)},
             {"text", entry.item.text},
             {"votes", votes},
             {"ruling", jsonOrNull(ruling)}},
            {entry.item.text, state.queryOf(entry.item).text, joined(said, ", "), std::string(ruling)});
    }
    return section;
}

CommandOutput agreementOutput(const ReviewState& state) {
    const AgreementReport report = agreementOf(state.ledger);
    CommandOutput output;
    for (const auto& [standing, name] : {std::pair{Standing::Approved, "approved"},
                                         {Standing::Rejected, "rejected"},
                                         {Standing::Disputed, "disputed"},
                                         {Standing::Open, "open"}}) {
        output.json[name] = report.standings.at(standing);
        output.text +=
            concat(output.text.empty() ? "Items: " : ", ", report.standings.at(standing), ' ', name);
    }
    output.json["overlap"] = report.overlap;
    output.json["raw_agreement"] = proportionJson(report.agreed);
    output.json["alpha"] = coefficientJson(report.alpha);
    output.text += concat("\nItems with two votes or more: ", report.overlap,
                          "\nRaw agreement, over pairs of votes: ", proportionText(report.agreed),
                          "\nKrippendorff's alpha: ", coefficientText(report.alpha), '\n');
    AgreementSection reviewers("reviewers", {"reviewer", "accepted", "skipped"});
    for (const auto& [name, each] : report.reviewers) {
        reviewers.add(
            {{"name", name}, {"accepted", proportionJson(each.accepted)}, {"skipped", each.skipped}},
            {name, proportionText(each.accepted), concat(each.skipped)});
    }
    AgreementSection pairs("pairs", {"pair", "raw agreement", "Cohen's kappa"});
    for (const auto& [first, second, agreed, kappa] : report.pairs) {
        pairs.add({{"reviewers", Json::array({first, second})},
                   {"raw_agreement", proportionJson(agreed)},
                   {"kappa", coefficientJson(kappa)}},
                  {concat(first, " and ", second), proportionText(agreed), coefficientText(kappa)});
    }
    AgreementSection generators("generators", {"generator", "kind", "approved"});
    for (const auto& [key, approved] : report.generators) {
        generators.add(
            {{"name", key.first}, {"kind", nameOf(key.second)}, {"approved", proportionJson(approved)}},
            {key.first, std::string(nameOf(key.second)), proportionText(approved)});
    }
    AgreementSection matches("critics", {"critic", "people rejected too", "people approved too", "missed"});
    for (const auto& [critic, rejectedToo, approvedToo, missed] : report.matches) {
        const char* name = critics()[static_cast<std::size_t>(critic)].name;
        matches.add({{"name", name},
                     {"rejected_too", proportionJson(rejectedToo)},
                     {"approved_too", proportionJson(approvedToo)},
                     {"missed", missed}},
                    {name, proportionText(rejectedToo), proportionText(approvedToo), concat(missed)});
    }
    for (const AgreementSection& section : {reviewers, pairs, generators, matches, disputesIn(state)}) {
        section.appendTo(output);
    }
    return output;
}

} // namespace

Command defineAgreement(CLI::App& app) {
    const auto folder = std::make_shared<std::string>();
    app.add_option("project", *folder, "The project's folder")->required();
    return [folder](const CommandContext&) { return agreementOutput(loadReview(Project(*folder))); };
}

} // namespace paralens
