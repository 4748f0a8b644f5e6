#include "metrics/conventions.h"
#include "metrics/ranks.h"
#include "workflows/probe/reports.h"

namespace paralens {
namespace {

void addRetrieval(LiveModel& model, std::span<const Video> gallery, std::span<const std::string> texts,
                  bool hasCurves, std::span<Outcome* const> outcomes) {
    const Matrix scores = model.scoreVideos(texts, gallery);
    std::map<std::size_t, std::vector<Grounding>> curves;
    for (std::size_t row = 0; row < texts.size(); ++row) {
        outcomes[row]->rank = Conventions().rankOf(placeOf(scores.row(row), 0));
        for (const std::size_t column : topOf(scores.row(row), kShownVideos)) {
            const Video& video = gallery[column];
            outcomes[row]->top.push_back({video, scores.at(row, column), video.decodableSeconds / 2});
            if (hasCurves) {
                if (!curves.contains(column)) {
                    curves[column] = model.ground(video, texts);
                }
                const std::int32_t best = topOf(curves[column][row].frameLogits, 1).at(0);
                outcomes[row]->top.back().bestSeconds = model.binsOf(video)[best].middleSeconds();
            }
        }
    }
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
                       std::span<const Video> gallery) {
    const Video& video = gallery.front();
    std::vector<Outcome*> outcomes;
    std::vector<std::string> texts;
    std::vector<Claim> claims;
    for (auto& [index, outcome] : report.outcomes) {
        const Variant& variant = set.variants[index];
        const bool isAnswer = set.negativesAreAnswers && variant.kind == VariantKind::Negative;
        outcomes.push_back(&outcome);
        claims.push_back(isAnswer ? Claim{query.text, {{}, variant.text}}
                                  : Claim{variant.text, {{}, query.rightAnswer()}});
        texts.push_back(isAnswer ? statementOf(claims.back()) : variant.text);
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
        std::vector<Grounding> groundings = model.ground(video, texts);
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
        for (Claim& claim : claims) {
            claim.target.span = report.target.span;
        }
        for (std::size_t row = 0; const double logit : score(claims)) {
            outcomes[row++]->targetLogit = logit;
        }
        report.attributes = chooseAttributes(score, report.target.span, set.attributes);
        report.gallerySize = gallery.size();
        addRetrieval(model, gallery, texts, !report.bins.empty() && model.does(Task::Grounding), outcomes);
    }
}

} // namespace paralens
