#include "metrics/ranks.h"

#include "metrics/detail/parallel.h"

#include <algorithm>
#include <array>
#include <bit>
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

    PARALENS_WIDE_VECTORS void count(std::span<const float> rival, std::span<const float> own,
                                     std::size_t owner) {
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

/// A score that is no number raises nothing.
PARALENS_WIDE_VECTORS void raiseTo(std::span<float> best, std::span<const float> scores) {
    std::ranges::transform(best, scores, best.begin(), [](float a, float b) { return b > a ? b : a; });
}

/// A score that `count` of them reach, and few more: that of the best in each of several interleaved lanes.
PARALENS_WIDE_VECTORS float barFor(std::span<const float> scores, std::size_t count) {
    constexpr std::size_t kLanes = 32;
    std::array<float, kLanes> best{};
    best.fill(kLowestScore);
    for (; scores.size() >= kLanes; scores = scores.subspan(kLanes)) {
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            best[lane] = scores[lane] > best[lane] ? scores[lane] : best[lane];
        }
    }
    float bar = kLowestScore;
    for (const float candidate : best) {
        std::uint32_t reaching = 0;
        for (const float other : best) {
            reaching += static_cast<std::uint32_t>(other >= candidate);
        }
        bar = std::max(bar, reaching >= count ? candidate : kLowestScore);
    }
    return bar;
}

/// A bit for each of up to 32 scores that reaches the bar.
PARALENS_WIDE_VECTORS std::uint32_t reachingBits(std::span<const float> scores, float bar) {
    std::uint32_t bits = 0;
    for (std::uint32_t index = 0; index < static_cast<std::uint32_t>(scores.size()); ++index) {
        bits |= static_cast<std::uint32_t>(scores[index] >= bar) << index;
    }
    return bits;
}

void fillRound(const RowsByVideo& rows, const Matrix& scores, std::size_t round,
               std::span<CaptionPlace> places) {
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
            raiseTo(best, row);
        }
        if (!rows[owner].empty()) {
            ofVideos.count(best, own, owner);
        }
    }
    for (std::size_t video = 0; video < videos; ++video) {
        places[video] = {ofVideos.at(video), ofCaptions.at(video)};
    }
}

} // namespace

PARALENS_WIDE_VECTORS Place placeOf(std::span<const float> scores, std::size_t index) {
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
    constexpr std::size_t kBlock = 32;
    const float bar = barFor(scores, count);
    float toBeat = kLowestScore;
    for (std::size_t first = 0; first < scores.size(); first += kBlock) {
        const std::span block = scores.subspan(first, std::min(kBlock, scores.size() - first));
        for (std::uint32_t bits = reachingBits(block, bar); bits != 0; bits &= bits - 1) {
            const auto index = static_cast<std::int32_t>(first) + std::countr_zero(bits);
            if (scores[index] > toBeat) {
                const auto place = std::ranges::count_if(
                    top, [&](std::int32_t other) { return scores[other] >= scores[index]; });
                top.insert(top.begin() + place, index);
                if (top.size() >= count) {
                    top.resize(count);
                    toBeat = scores[top.back()];
                }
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
    constexpr std::size_t kRowsInATask = 256;
    const std::vector<std::size_t> captions = captionsOf(set);
    RowsByVideo rows(scores.columns);
    for (std::size_t row = 0; row < captions.size(); ++row) {
        const Wording& wording = set.wordings[captions[row]];
        const std::size_t video = set.videoOf[wording.query];
        if (wording.kind == VariantKind::Original) {
            rows[video].emplace_back();
        }
        if (wording.kind != VariantKind::Negative) {
            rows[video].back().push_back(row);
        }
    }
    const auto rankRows = [&](std::size_t first) {
        for (std::size_t row = first; row < std::min(first + kRowsInATask, captions.size()); ++row) {
            const std::size_t video = set.videoOf[set.wordings[captions[row]].query];
            Prediction& prediction = predictions.byWording[captions[row]];
            prediction.missing = std::isnan(scores.at(row, video));
            prediction.score = prediction.missing ? std::nullopt : std::optional(scores.at(row, video));
            prediction.place = placeOf(scores.row(row), video);
            prediction.topVideos = topOf(scores.row(row), kKeptCandidates);
        }
    };
    const std::size_t rounds = roundsOf(set);
    predictions.captionPlaces.resize(rounds * scores.columns);
    inParallel(rounds + (captions.size() + kRowsInATask - 1) / kRowsInATask, [&](std::size_t task) {
        if (task < rounds) {
            fillRound(rows, scores, task,
                      std::span(predictions.captionPlaces).subspan(task * scores.columns));
        } else {
            rankRows((task - rounds) * kRowsInATask);
        }
    });
}

} // namespace paralens
