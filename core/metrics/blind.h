#pragma once

#include "domain/prediction.h"
#include "domain/test_set.h"

namespace paralens {

enum class Blindness {
    ToQuery, ///< one constant span, one order of videos, or a choice by the options alone
    ToVideo  ///< word counts, or chance in retrieval; on negatives, the text-only classifier
};

inline constexpr std::array kBlindnesses{Blindness::ToQuery, Blindness::ToVideo};

inline std::string_view nameOf(Blindness blindness) {
    return blindness == Blindness::ToQuery ? "query-blind" : "video-blind";
}

/// What can be scored without looking. It learns from `training`, whose videos must not be in the set. For a
/// task that `training` lacks, it learns from the set's own originals, in folds by video.
Predictions blindPredictions(const TestSet& set, std::span<const Query> training, Blindness blindness);

} // namespace paralens
