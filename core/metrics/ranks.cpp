#include "metrics/ranks.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace paralens {
namespace {

constexpr float kLowestScore = -std::numeric_limits<float>::infinity();

/// For each video and each of its captions, the rows of the original and of its rewrites.
using RowsByVideo = std::vector<std::vector<std::vector<std::size_t>>>;

/// Counts rivals against every video's own score at once.
struct PlaceCounter {
    std::vector<std::int32_t> above;
    std::vector<std::int32_t> tied;

    explicit PlaceCounter(std::size_t videos) : above(videos), tied(videos) {}

    void count(std::span<const float> rival, std::span<const float> own, std::size_t owner) {
        const Place ofOwner = at(owner);
        for (std::size_t video = 0; video < own.size(); ++video) {
            above[video] += static_cast<std::int32_t>(rival[video] > own[video]);
            tied[video] += static_cast<std::int32_t>(rival[video] == own[video]);
        }
        above[owner] = ofOwner.above;
        tied[owner] = ofOwner.tied;
    }
    Place at(std::size_t video) const { return {above[video], tied[video]}; }
};

void addRound(const RowsByVideo& rows, const Matrix& scores, std::size_t round,
              std::vector<CaptionPlace>& places) {
    // A caption with fewer rewrites than there are rounds uses them again.
    const auto rowOf = [&](const std::vector<std::size_t>& own) {
        return scores.row(round == 0 || own.size() == 1 ? own[0] : own[1 + (round - 1) % (own.size() - 1)]);
    };
    const std::size_t videos = rows.size();
    std::vector own(videos, kLowestScore);
    for (std::size_t video = 0; video < videos; ++video) {
        for (const auto& caption : rows[video]) {
            own[video] = std::max(own[video], rowOf(caption)[video]);
        }
    }
    PlaceCounter ofVideos(videos);
    PlaceCounter ofCaptions(videos);
    for (std::size_t owner = 0; owner < videos; ++owner) {
        std::vector best(videos, kLowestScore);
        for (const auto& caption : rows[owner]) {
            const std::span<const float> row = rowOf(caption);
            ofCaptions.count(row, own, owner);
            std::ranges::transform(best, row, best.begin(), [](float a, float b) { return b > a ? b : a; });
        }
        if (!rows[owner].empty()) {
            ofVideos.count(best, own, owner);
        }
    }
    for (std::size_t video = 0; video < videos; ++video) {
        places.push_back({ofVideos.at(video), ofCaptions.at(video)});
    }
}

} // namespace

Place placeOf(std::span<const float> scores, std::size_t index) {
    const float own = scores[index];
    if (std::isnan(own)) {
        return {static_cast<std::int32_t>(scores.size() - 1), 0};
    }
    Place place{0, -1};
    for (const float score : scores) {
        place.above += static_cast<std::int32_t>(score > own);
        place.tied += static_cast<std::int32_t>(score == own);
    }
    return place;
}

std::vector<std::int32_t> topOf(std::span<const float> scores, std::size_t count) {
    std::vector<std::int32_t> top;
    top.reserve(count + 1);
    float bar = kLowestScore;
    for (std::int32_t index = 0; index < std::ssize(scores); ++index) {
        if (scores[index] > bar) {
            top.insert(std::ranges::upper_bound(top, scores[index], std::greater(),
                                                [&](std::int32_t other) { return scores[other]; }),
                       index);
            if (top.size() >= count) {
                top.resize(count);
                bar = scores[top.back()];
            }
        }
    }
    return top;
}

int answerOf(std::span<const double> scores, std::span<const std::string> options) {
    const std::ptrdiff_t best = std::ranges::max_element(scores) - scores.begin();
    for (std::size_t option = 0; option < scores.size(); ++option) {
        if (options[option] != options[best] && !(scores[option] < scores[best])) {
            return kNoAnswer;
        }
    }
    return static_cast<int>(best);
}

std::vector<std::size_t> captionsOf(const TestSet& set) {
    std::vector<std::size_t> captions;
    for (std::size_t index = 0; index < set.wordings.size(); ++index) {
        if (set.queries[set.wordings[index].query].task() == Task::Retrieval) {
            captions.push_back(index);
        }
    }
    return captions;
}

std::size_t roundsOf(const TestSet& set) {
    std::size_t most = 0;
    std::size_t round = 0;
    for (const std::size_t index : captionsOf(set)) {
        if (const VariantKind kind = set.wordings[index].kind; kind != VariantKind::Negative) {
            round = kind == VariantKind::Original ? 1 : round + 1;
            most = std::max(most, round);
        }
    }
    return most;
}

void addRanks(const TestSet& set, const Matrix& scores, Predictions& predictions) {
    RowsByVideo rows(scores.columns);
    for (std::size_t row = 0; const std::size_t index : captionsOf(set)) {
        const Wording& wording = set.wordings[index];
        const std::size_t video = set.videoOf[wording.query];
        Prediction& prediction = predictions.byWording[index];
        prediction.missing = std::isnan(scores.at(row, video));
        prediction.score = prediction.missing ? std::nullopt : std::optional(scores.at(row, video));
        prediction.place = placeOf(scores.row(row), video);
        prediction.topVideos = topOf(scores.row(row), kKeptCandidates);
        if (wording.kind == VariantKind::Original) {
            rows[video].emplace_back();
        }
        if (wording.kind != VariantKind::Negative) {
            rows[video].back().push_back(row);
        }
        ++row;
    }
    for (std::size_t round = 0, rounds = roundsOf(set); round < rounds; ++round) {
        addRound(rows, scores, round, predictions.captionPlaces);
    }
}

} // namespace paralens
