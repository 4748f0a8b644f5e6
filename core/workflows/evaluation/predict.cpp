#include "workflows/evaluation/predict.h"

#include "domain/error.h"
#include "domain/text.h"
#include "metrics/conventions.h"
#include "metrics/ranks.h"
#include "workflows/evaluation/matching.h"

#include <utility>

namespace paralens {
namespace {

constexpr std::size_t kMostScores = std::size_t{1} << 30;
constexpr std::size_t kTextsExpectedAtOnce = 256;

std::vector<std::string> textsAt(const TestSet& set, std::span<const std::size_t> indices) {
    std::vector<std::string> texts;
    for (const std::size_t index : indices) {
        texts.push_back(set.wordings[index].text);
    }
    return texts;
}

/// `indices` are the grounding wordings of one video.
void groundOn(LiveModel& model, const TestSet& set, const Video& video, std::span<const std::size_t> indices,
              Predictions& predictions) {
    std::vector<Grounding> groundings = model.ground(video, textsAt(set, indices));
    for (std::size_t row = 0; const std::size_t index : indices) {
        predictions.byWording[index] = {.missing = false, .spans = std::move(groundings[row++].ranked)};
    }
    if (std::ranges::none_of(
            indices, [&](std::size_t index) { return set.wordings[index].kind == VariantKind::Negative; })) {
        return;
    }
    std::vector<std::size_t> contrasted;
    std::vector<Claim> claims;
    for (const std::size_t index : indices) {
        if (const Wording& wording = set.wordings[index]; wording.kind != VariantKind::Positive) {
            contrasted.push_back(index);
            claims.push_back({wording.text, {Conventions().truthOf(set.queries[wording.query]).front()}});
        }
    }
    const std::vector<double> logits =
        model.does(Task::Retrieval) ? model.score(video, claims) : std::vector<double>();
    for (std::size_t row = 0; row < contrasted.size(); ++row) {
        Prediction& prediction = predictions.byWording[contrasted[row]];
        prediction.score = logits.empty() ? topSpanScore(prediction) : logits[row];
    }
    if (logits.empty()) {
        predictions.notes = {kTopSpanNote};
    }
}

void answerOn(LiveModel& model, const TestSet& set, const Video& video, std::span<const std::size_t> indices,
              Predictions& predictions) {
    constexpr std::size_t kQuestionsAtOnce = 64;
    for (std::size_t first = 0; first < indices.size(); first += kQuestionsAtOnce) {
        std::vector<Query> questions;
        std::vector<Claim> claims;
        for (const std::size_t index :
             indices.subspan(first, std::min(kQuestionsAtOnce, indices.size() - first))) {
            std::ranges::move(optionClaims(questions.emplace_back(set.asked(set.wordings[index]))),
                              std::back_inserter(claims));
        }
        const std::vector<double> logits = model.score(video, claims);
        auto own = logits.begin();
        for (std::size_t row = first; const Query& question : questions) {
            const auto end = own + std::ssize(question.options);
            predictions.byWording[indices[row++]] = {
                .missing = false,
                .answer = answerOf(std::vector(std::exchange(own, end), end), question.options)};
        }
    }
}

void rankCaptions(LiveModel& model, const TestSet& set, std::span<const Video> videos,
                  Predictions& predictions) {
    const std::vector<std::size_t> captions = captionsOf(set);
    if (captions.size() * videos.size() > kMostScores) {
        throw Error("The test set",
                    concat("its ", captions.size(), " captions by ", videos.size(),
                           " videos are more than the limit of 2^30 scores"),
                    "Freeze a set with fewer rewrites");
    }
    if (!captions.empty()) {
        addRanks(set, model.scoreVideos(textsAt(set, captions), videos), predictions);
    }
}

} // namespace

Predictions predict(LiveModel& model, const TestSet& set, std::span<const Video> videos, Progress& progress) {
    Predictions predictions{std::vector<Prediction>(set.wordings.size())};
    rankCaptions(model, set, videos, predictions);
    std::vector<std::map<Task, std::vector<std::size_t>>> byVideo(videos.size());
    for (std::size_t index = 0; index < set.wordings.size(); ++index) {
        const std::size_t query = set.wordings[index].query;
        byVideo[set.videoOf[query]][set.queries[query].task()].push_back(index);
    }
    model.expect(videos, {});
    for (std::size_t video = 0, expected = 0; video < videos.size(); ++video) {
        progress.report("Scoring", static_cast<double>(video), static_cast<double>(videos.size()));
        if (video == expected) {
            std::vector<std::size_t> coming;
            while (expected < videos.size() && coming.size() < kTextsExpectedAtOnce) {
                std::ranges::copy(byVideo[expected++][Task::Grounding], std::back_inserter(coming));
            }
            model.expect({}, textsAt(set, coming));
        }
        if (const std::vector<std::size_t>& indices = byVideo[video][Task::Grounding]; !indices.empty()) {
            groundOn(model, set, videos[video], indices, predictions);
        }
        answerOn(model, set, videos[video], byVideo[video][Task::Answering], predictions);
    }
    return predictions;
}

} // namespace paralens
