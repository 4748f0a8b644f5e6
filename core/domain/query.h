#pragma once

#include "domain/span.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace paralens {

inline constexpr std::string_view kTrainSplit = "train";
/// Sentences typed in the window. They have no truth: not even their video is known to match.
inline constexpr std::string_view kTypedSplit = "typed";

inline constexpr std::size_t kMaxQueryBytes = 4000;

struct Query {
    std::string id;
    std::string videoName;    ///< as its file spelled it
    std::int64_t videoId = 0; ///< 0 until that video is in the project
    std::string text;
    std::string split;
    std::optional<Span> span;
    std::vector<std::string> options; ///< of a multiple-choice question
    int answer = -1;                  ///< index of the right option

    bool hasTruth() const { return split != kTypedSplit; }
    bool isQuestion() const { return !options.empty(); }
    std::string rightAnswer() const { return isQuestion() ? options[answer] : std::string(); }
};

} // namespace paralens
