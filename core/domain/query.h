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
/// Of any text that is made from a query, or written in its place.
inline constexpr std::size_t kMostVariantBytes = 4 * kMaxQueryBytes;

enum class Task { Grounding, Retrieval, Answering };

struct Query {
    std::string id;
    std::string videoName;    ///< as its file spelled it
    std::int64_t videoId = 0; ///< 0 until that video is in the project
    std::string text;
    std::string split;
    std::optional<Span> span;         ///< the first true span, or the stretch that a question is about
    std::vector<std::string> options; ///< of a multiple-choice question
    int answer = -1;                  ///< index of the right option
    std::vector<Span> otherSpans;     ///< where the text is true as well
    std::string type;                 ///< a question's kind, such as "causal"
    double videoSeconds = 0;          ///< the video's length as the dataset states it; 0 if it does not
    bool labelled = true;             ///< false in a public test file, which withholds spans or answers

    bool isTyped() const { return split == kTypedSplit; }
    bool hasTruth() const { return labelled && !isTyped(); }
    bool isQuestion() const { return !options.empty(); }
    std::string rightAnswer() const { return isQuestion() && answer >= 0 ? options[answer] : std::string(); }
    Task task() const {
        return isQuestion() ? Task::Answering : span || !hasTruth() ? Task::Grounding : Task::Retrieval;
    }
    /// `span`, then `otherSpans`.
    std::vector<Span> spans() const {
        std::vector<Span> all(span ? 1 : 0, span.value_or(Span()));
        all.insert(all.end(), otherSpans.begin(), otherSpans.end());
        return all;
    }
    /// Whether any of its spans lies, at least in part, inside a video of that length.
    bool reaches(double seconds) const {
        return std::ranges::any_of(
            spans(), [=](const Span& each) { return clippedTo(each, seconds).lengthSeconds() > 0; });
    }
    /// False for what no import gives.
    bool isPossible() const {
        return text.size() <= kMaxQueryBytes && answer >= -1 && answer < std::ssize(options);
    }
    bool operator==(const Query&) const = default;
};

} // namespace paralens
