#include "workflows/evaluation/suspicions.h"

#include "domain/text.h"

#include <algorithm>
#include <utility>

namespace paralens {
namespace {

/// Fewer predictions than this can show any pattern by chance.
constexpr std::size_t kFewestForAPattern = 20;

struct Examined {
    const Wording& wording;
    const Query& query;
    const Prediction& prediction;
    const Prediction& ofOriginal;

    template <class Test>
    bool hasSpanThat(const Test& test) const {
        return std::ranges::any_of(prediction.spans, test, &ScoredSpan::span);
    }
};

bool saySame(const Prediction& a, const Prediction& b) {
    return a.spans == b.spans && a.score == b.score && a.answer == b.answer && a.topVideos == b.topVideos;
}

bool isPerfect(const Examined& each) {
    return each.query.isQuestion() ? each.prediction.answer == each.query.answer
           : each.query.span
               ? !each.prediction.spans.empty() &&
                     intersectionOverUnion(each.prediction.spans[0].span, *each.query.span) > 0.9
               : each.prediction.place == Place();
}

} // namespace

std::vector<std::string> suspicionsAbout(const TestSet& set, const Predictions& predictions) {
    std::vector<Examined> all;
    for (std::size_t index = 0, original = 0; index < set.wordings.size(); ++index) {
        const Wording& wording = set.wordings[index];
        original = wording.kind == VariantKind::Original ? index : original;
        if (!predictions.byWording[index].missing) {
            all.push_back({wording, set.queries[wording.query], predictions.byWording[index],
                           predictions.byWording[original]});
        }
    }
    std::vector<std::string> found;
    const auto count = [&](const char* what, const auto& test) {
        if (const auto number = std::ranges::count_if(all, test); number > 0) {
            found.push_back(concat("Predictions with ", what, ": ", number, " of ", all.size(), '.'));
        }
    };
    const auto pattern = [&](const char* sentence, const auto& applies, const auto& test) {
        if (std::cmp_greater_equal(std::ranges::count_if(all, applies), kFewestForAPattern) &&
            std::ranges::all_of(all, [&](const Examined& each) { return !applies(each) || test(each); })) {
            found.emplace_back(sentence);
        }
    };
    const auto any = [](const Examined&) { return true; };
    const auto ofTask = [](Task task) {
        return [task](const Examined& each) { return each.query.task() == task; };
    };

    count("no span", [](const Examined& each) {
        return each.query.task() == Task::Grounding && each.prediction.spans.empty();
    });
    count("an empty or reversed span", [](const Examined& each) {
        return each.hasSpanThat([](const Span& span) { return span.lengthSeconds() <= 0; });
    });
    count("a span that reaches outside its video", [](const Examined& each) {
        return each.hasSpanThat([seconds = each.query.videoSeconds](const Span& span) {
            return seconds > 0 && clippedTo(span, seconds + 1e-3) != span;
        });
    });
    count("spans that are not in the order of their scores, where R@n takes the file's order",
          [](const Examined& each) {
              return !std::ranges::is_sorted(each.prediction.spans, std::greater(), &ScoredSpan::score);
          });
    pattern("No span ends after 1 s, as if times were shares of the video and not seconds.",
            ofTask(Task::Grounding), [](const Examined& each) {
                return !each.hasSpanThat([](const Span& span) { return span.endSeconds > 1.001; });
            });
    pattern("The first option is never chosen, as if options were counted from 1.", ofTask(Task::Answering),
            [](const Examined& each) { return each.prediction.answer != 0; });
    pattern("Every query has the same prediction.", any,
            [&](const Examined& each) { return saySame(each.prediction, all.front().prediction); });
    pattern(
        "Every rewrite has exactly its original's prediction, as if the model never read the rewrites.",
        [](const Examined& each) { return each.wording.kind == VariantKind::Positive; },
        [](const Examined& each) { return saySame(each.prediction, each.ofOriginal); });
    pattern("Every prediction is right, as if it had been taken from the truth.", any, isPerfect);

    const auto captions = std::ranges::count_if(all, ofTask(Task::Retrieval));
    const auto inLowerHalf = std::ranges::count_if(all, [videos = set.videoCount()](const Examined& each) {
        return std::cmp_greater_equal(2 * each.prediction.place.above, videos);
    });
    if (std::cmp_greater_equal(captions, kFewestForAPattern) && inLowerHalf * 5 > captions * 2) {
        found.emplace_back(
            "The ranks are at or below chance, as if the matrix held distances or were in another order.");
    }
    return found;
}

} // namespace paralens
