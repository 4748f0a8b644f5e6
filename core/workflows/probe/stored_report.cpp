#include "metrics/conventions.h"
#include "workflows/probe/reports.h"

#include <ranges>

namespace paralens {
namespace {

std::vector<Video> frozenVideos(const Project& project, const Corpus& corpus, std::int64_t setId) {
    std::unordered_map<std::string_view, std::int64_t> videoIds;
    for (const Query& query : corpus.queries) {
        videoIds[query.id] = query.videoId;
    }
    std::vector<Video> videos;
    for (const std::string& id : project.queriesOnFrozenVideos(setId)) {
        const Video* video = corpus.videoWithId(videoIds[id]);
        videos.push_back(video != nullptr ? *video : Video{.id = -1});
    }
    return videos;
}

} // namespace

std::optional<FrozenQuery> frozenQueryOf(const Project& project, const Corpus& corpus,
                                         const ResolvedModel& model, const Query& query) {
    for (const PredictionRun& newest : std::views::reverse(model.files)) {
        if (auto wordings = project.frozenWordings(newest.setId, query.id); !wordings.empty()) {
            const std::vector<TestSet> sets = project.testSets();
            return FrozenQuery{*std::ranges::find(model.files, newest.setId, &PredictionRun::setId),
                               std::ranges::find(sets, newest.setId, &TestSet::id)->name, std::move(wordings),
                               query.task() == Task::Retrieval ? frozenVideos(project, corpus, newest.setId)
                                                               : std::vector<Video>()};
        }
    }
    return std::nullopt;
}

void fillFromPredictions(ModelReport& report, const Project& project, const FrozenQuery& frozen,
                         const Query& query, const VariantSet& set) {
    report.target = {query.span, query.rightAnswer()};
    report.gallerySize = frozen.gallery.size();
    for (auto& [index, outcome] : report.outcomes) {
        const Variant& variant = set.variants[index];
        const auto wording = std::ranges::find_if(frozen.wordings, [&](const auto& entry) {
            return entry.second.kind == variant.kind && entry.second.text == variant.text;
        });
        const Prediction prediction = wording != frozen.wordings.end()
                                          ? project.prediction(frozen.run.id, wording->first)
                                          : Prediction();
        if (prediction.missing) {
            continue;
        }
        outcome.targetLogit = prediction.score;
        if (!prediction.spans.empty()) {
            setGrounding(outcome, {prediction.spans.front().span, {}, prediction.spans}, query,
                         report.target);
        }
        if (query.isQuestion() && variant.kind != VariantKind::Negative) {
            outcome.answer = prediction.answer;
        }
        if (report.gallerySize > 0) {
            outcome.rank = Conventions().rankOf(prediction.place);
        }
        for (std::size_t rank = 0; rank < std::min(kShownVideos, prediction.topVideos.size()); ++rank) {
            const Video& video = frozen.gallery.at(prediction.topVideos[rank]);
            outcome.top.push_back({video, std::nullopt, video.decodableSeconds / 2});
        }
    }
}

void fillFromLossLog(ModelReport& report, const Project& project, const Query& query, const VariantSet& set) {
    report.loggedLosses = project.losses(report.model.name, query.id);
    if (report.loggedLosses.empty()) {
        return;
    }
    report.bridging.total = 0;
    for (BridgingBreakdown::Row& row : report.bridging.rows) {
        const auto latest = std::find_if(
            report.loggedLosses.rbegin(), report.loggedLosses.rend(),
            [&](const LossRecord& each) { return each.positive == set.variants[row.positive].text; });
        row.terms.clear();
        for (const int negative :
             latest != report.loggedLosses.rend() ? set.negativesOf(row.positive) : std::vector<int>()) {
            if (const auto loss = latest->losses.find(set.variants[negative].component);
                loss != latest->losses.end()) {
                row.terms.push_back({negative, loss->second});
            }
        }
        report.bridging.total += row.terms.empty() ? 0 : latest->weight * row.chooseLargest();
    }
}

} // namespace paralens
