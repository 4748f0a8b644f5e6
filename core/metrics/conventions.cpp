#include "metrics/conventions.h"

#include "domain/error.h"
#include "domain/text.h"

#include <array>

namespace paralens {
namespace {

template <auto Member>
NamedConvention conventionOf(std::string_view name, Task task, std::vector<NamedConvention::Choice> choices) {
    return {name, task, std::move(choices),
            [](const Conventions& conventions) { return static_cast<std::size_t>(conventions.*Member); },
            [](Conventions& conventions, std::size_t choice) {
                conventions.*Member = static_cast<std::remove_cvref_t<decltype(conventions.*Member)>>(choice);
            }};
}

} // namespace

std::span<const NamedConvention> namedConventions() {
    static const std::array all{
        conventionOf<&Conventions::iou>(
            "iou", Task::Grounding,
            {{"at-least", "a hit is IoU >= the threshold"}, {"above", "a hit is IoU > the threshold"}}),
        conventionOf<&Conventions::truth>("truth-spans", Task::Grounding,
                                          {{"clipped", "true spans are clipped to the video's length"},
                                           {"raw", "true spans are as the dataset gives them"}}),
        conventionOf<&Conventions::trueSpans>("several-spans", Task::Grounding,
                                              {{"best", "of several true spans the best counts"},
                                               {"first", "of several true spans the first counts"}}),
        conventionOf<&Conventions::ties>("ties", Task::Retrieval,
                                         {{"average", "tied ranks are averaged"},
                                          {"first", "the truth comes first among ties"},
                                          {"last", "the truth comes last among ties"}}),
        conventionOf<&Conventions::halfRanks>("half-ranks", Task::Retrieval,
                                              {{"in", "rank 10.5 is in the top 10, but 1.5 is not first"},
                                               {"out", "rank 10.5 is outside the top 10"}}),
        conventionOf<&Conventions::videoToText>("video-to-text", Task::Retrieval,
                                                {{"videos", "video to text ranks each video's best caption"},
                                                 {"captions", "video to text ranks all captions"}})};
    return all;
}

void NamedConvention::choose(Conventions& conventions, std::string_view choice) const {
    const auto found = std::ranges::find(choices, choice, &Choice::name);
    if (found == choices.end()) {
        throw Error("The convention " + inQuotes(name), "it has no choice " + inQuotes(choice));
    }
    set(conventions, found - choices.begin());
}

bool Conventions::isHit(double overlap, double threshold) const {
    // An overlap that equals the threshold on paper may miss it by rounding, either way.
    constexpr double kRounding = 1e-9;
    return overlap > (iou == Iou::AtLeast ? threshold - kRounding : threshold + kRounding);
}

double Conventions::rankOf(const Place& place) const {
    const double share = ties == Ties::Average ? 0.5 : ties == Ties::Last ? 1 : 0;
    return 1 + place.above + share * place.tied;
}

bool Conventions::isInTop(double rank, int depth) const {
    // CLIP4Clip's cut-offs count from 0, and ask for a rank of exactly 0, below 5, or below 10.
    return halfRanks == HalfRanks::In && depth > 1 ? rank < depth + 1 : rank <= depth;
}

std::vector<Span> Conventions::truthOf(const Query& query) const {
    std::vector<Span> spans = query.spans();
    if (trueSpans == TrueSpans::First && !spans.empty()) {
        spans.resize(1);
    }
    if (truth == Truth::Clipped && query.videoSeconds > 0) {
        for (Span& span : spans) {
            span = clippedTo(span, query.videoSeconds);
        }
    }
    return spans;
}

double Conventions::iouOf(const Span& predicted, std::span<const Span> trueOnes) const {
    double best = 0;
    for (const Span& span : trueOnes) {
        best = std::max(best, intersectionOverUnion(predicted, span));
    }
    return best;
}

std::string Conventions::describe(const std::set<Task>& tasks) const {
    std::vector<std::string> parts;
    for (const NamedConvention& convention : namedConventions()) {
        if (tasks.contains(convention.task)) {
            const NamedConvention::Choice& choice = convention.chosenIn(*this);
            parts.push_back(concat(convention.name, '=', choice.name, " (", choice.meaning, ')'));
        }
    }
    if (tasks.contains(Task::Answering)) {
        parts.emplace_back("a tie between options is wrong");
    }
    parts.emplace_back("a missing prediction is a miss");
    return joined(parts, "; ");
}

} // namespace paralens
