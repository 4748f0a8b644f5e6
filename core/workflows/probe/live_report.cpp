#include "metrics/conventions.h"
#include "metrics/ranks.h"
#include "workflows/probe/reports.h"

namespace paralens {
namespace {

/// One for each of the report's outcomes. A question's negative is a wrong answer to it.
std::vector<Claim> claimsOfOutcomes(const ModelReport& report, const Query& query, const VariantSet& set) {
    std::vector<Claim> claims;
    claims.reserve(report.outcomes.size());
    for (const auto& [index, outcome] : report.outcomes) {
        const Variant& variant = set.variants[index];
        claims.push_back(set.negativesAreAnswers && variant.kind == VariantKind::Negative
                             ? Claim{query.text, {{}, variant.text}}
                             : Claim{variant.text, {{}, query.rightAnswer()}});
    }
    return claims;
}

std::vector<std::string> textsOfOutcomes(const ModelReport& report, const Query& query,
                                         const VariantSet& set) {
    std::vector<std::string> texts;
    texts.reserve(report.outcomes.size());
    for (const Claim& claim : claimsOfOutcomes(report, query, set)) {
        texts.push_back(claim.target.answer == query.rightAnswer() ? claim.text : statementOf(claim));
    }
    return texts;
}

} // namespace

void clearReport(ModelReport& report, const VariantSet& set) {
    report.outcomes.clear();
    for (int index = 0; index < std::ssize(set.variants); ++index) {
        if (set.variants[index].kept()) {
            report.outcomes[index] = {};
        }
    }
    report.attributes = {std::vector<std::optional<double>>(set.attributes.size())};
    report.bridging = {};
    for (const int positive : set.positives()) {
        report.bridging.rows.push_back({positive});
    }
}

void setGrounding(Outcome& outcome, Grounding grounding, const Query& query, const Target& target) {
    const std::vector<Span> truth = query.span ? query.spans() : std::vector{target.span.value_or(Span())};
    outcome.iou = Conventions().iouOf(grounding.span, truth);
    if (!grounding.ranked.empty()) {
        outcome.grounding = std::move(grounding);
    }
}

void fillFromLiveModel(ModelReport& report, LiveModel& model, const Query& query, const VariantSet& set,
                       const Video& video) {
    std::vector<Outcome*> outcomes;
    for (auto& [index, outcome] : report.outcomes) {
        const Variant& variant = set.variants[index];
        outcomes.push_back(&outcome);
        if (query.isQuestion() && variant.kind != VariantKind::Negative && model.does(Task::Answering)) {
            Query asked = query;
            asked.text = variant.text;
            outcome.optionLogits = model.score(video, optionClaims(asked));
            outcome.answer = answerOf(outcome.optionLogits, query.options);
        }
    }
    report.bins = model.binsOf(video);
    report.target = {query.span, query.rightAnswer()};
    if (model.does(Task::Grounding)) {
        std::vector<Grounding> groundings = model.ground(video, textsOfOutcomes(report, query, set));
        if (!query.hasTruth() && !query.span && !groundings.front().ranked.empty()) {
            report.target.span = groundings.front().span;
        }
        for (std::size_t row = 0; row < outcomes.size(); ++row) {
            setGrounding(*outcomes[row], std::move(groundings[row]), query, report.target);
        }
    }
    const ClaimScorer score = [&](std::span<const Claim> some) { return model.score(video, some); };
    if (model.does(query.rightAnswer().empty() ? Task::Retrieval : Task::Answering)) {
        report.bridging = explainBridging(score, set, report.target);
    }
    if (model.does(Task::Retrieval)) {
        std::vector<Claim> claims = claimsOfOutcomes(report, query, set);
        for (Claim& claim : claims) {
            claim.target.span = report.target.span;
        }
        for (std::size_t row = 0; const double logit : score(claims)) {
            outcomes[row++]->targetLogit = logit;
        }
        report.attributes = chooseAttributes(score, report.target.span, set.attributes);
    }
}

void rankAmong(std::span<const Video> gallery, ModelReport& report, LiveModel& model, const Query& query,
               const VariantSet& set) {
    const std::vector<std::string> texts = textsOfOutcomes(report, query, set);
    const bool hasCurves = !report.bins.empty() && model.does(Task::Grounding);
    const Matrix scores = model.scoreVideos(texts, gallery);
    std::map<std::size_t, std::vector<Grounding>> curves;
    report.gallerySize = gallery.size();
    for (std::size_t row = 0; auto& [index, outcome] : report.outcomes) {
        outcome.rank = Conventions().rankOf(placeOf(scores.row(row), 0));
        for (const std::size_t column : topOf(scores.row(row), kShownVideos)) {
            const Video& video = gallery[column];
            outcome.top.push_back({video, scores.at(row, column), video.decodableSeconds / 2});
            // Only a picture needs the best frame.
            if (hasCurves && video.hasFile()) {
                if (!curves.contains(column)) {
                    curves[column] = model.ground(video, texts);
                }
                const std::int32_t best = topOf(curves[column][row].frameLogits, 1).at(0);
                outcome.top.back().bestSeconds = model.binsOf(video)[best].middleSeconds();
            }
        }
        ++row;
    }
}

} // namespace paralens
