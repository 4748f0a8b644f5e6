#include "metrics/detail/guessers.h"

#include "domain/text.h"
#include "metrics/conventions.h"
#include "metrics/ranks.h"
#include "metrics/text_classifier.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr int kGridSteps = 16;

/// Every span between two sixteenths of a video that is 1 long.
std::vector<Span> spanGrid() {
    std::vector<Span> grid;
    for (double start = 0; start < kGridSteps; ++start) {
        for (double end = start + 1; end <= kGridSteps; ++end) {
            grid.push_back({start / kGridSteps, end / kGridSteps});
        }
    }
    return grid;
}

/// The best of the grid, less those that mostly repeat a better one.
std::vector<ScoredSpan> distinctBest(std::span<const Span> grid, std::span<const float> scores) {
    std::vector<ScoredSpan> chosen;
    for (const std::int32_t index : topOf(scores, grid.size())) {
        if (chosen.size() < kKeptCandidates && std::ranges::none_of(chosen, [&](const ScoredSpan& better) {
                return intersectionOverUnion(better.span, grid[index]) >= 0.5;
            })) {
            chosen.push_back({grid[index], scores[index]});
        }
    }
    return chosen;
}

Span stretched(const Span& span, double seconds) {
    return {span.startSeconds * seconds, span.endSeconds * seconds};
}

std::vector<std::string> optionFeatures(const Query& query, std::size_t option, Blindness blindness) {
    const std::vector<std::string> words = lowerWords(query.options[option]);
    std::vector<std::string> features = wordGrams(query.options[option]);
    features.push_back("length:" + std::to_string(words.size()));
    if (blindness == Blindness::ToVideo) {
        static constexpr std::size_t kMostWordsPaired = 24;
        const auto opening = [](const std::vector<std::string>& all) {
            return std::span(all).first(std::min(all.size(), kMostWordsPaired));
        };
        const std::vector<std::string> asked = lowerWords(query.text);
        for (const std::string& word : opening(words)) {
            for (const std::string& other : opening(asked)) {
                features.push_back(word == other ? "echo:" : std::string(word).append("|").append(other));
            }
        }
    }
    return features;
}

} // namespace

Guesser spanGuesser(std::span<const Query* const> examples, Blindness blindness) {
    // A video of unknown length is taken to be as long as nine in ten of the true spans reach.
    std::vector<double> ends{1};
    std::ranges::transform(examples, std::back_inserter(ends),
                           [](const Query* query) { return query->span->endSeconds; });
    std::ranges::sort(ends);
    const auto lengthOf = [usual = ends[ends.size() * 9 / 10]](const Query& query) {
        return query.videoSeconds > 0 ? query.videoSeconds : usual;
    };

    const Conventions conventions;
    const std::vector<Span> grid = spanGrid();
    std::vector<float> hits(grid.size());
    std::vector<SparseClassifier::Example> labelled;
    for (const Query* query : examples) {
        const std::vector<Span> truth = conventions.truthOf(*query);
        std::vector<float> targets;
        targets.reserve(grid.size());
        for (const Span& span : grid) {
            targets.push_back(
                conventions.isHit(conventions.iouOf(stretched(span, lengthOf(*query)), truth), 0.5) ? 1 : 0);
        }
        std::ranges::transform(hits, targets, hits.begin(), std::plus());
        if (blindness == Blindness::ToVideo) {
            labelled.push_back({lowerWords(query->text), std::move(targets)});
        }
    }
    return [=, constant = distinctBest(grid, hits),
            classifier = SparseClassifier(labelled, grid.size())](const Query& query) {
        Prediction prediction{.missing = false, .score = 0};
        prediction.spans = blindness == Blindness::ToQuery
                               ? constant
                               : distinctBest(grid, classifier.logits(lowerWords(query.text)));
        for (ScoredSpan& each : prediction.spans) {
            each.span = stretched(each.span, lengthOf(query));
        }
        return prediction;
    };
}

Guesser answerGuesser(std::span<const Query* const> examples, Blindness blindness) {
    std::vector<SparseClassifier::Example> labelled;
    for (const Query* query : examples) {
        for (std::size_t option = 0; option < query->options.size(); ++option) {
            const bool isRight = query->options[option] == query->rightAnswer();
            labelled.push_back({optionFeatures(*query, option, blindness),
                                {isRight ? 1.0F : 0.0F},
                                isRight ? 1 : 1 / static_cast<float>(query->options.size() - 1)});
        }
    }
    return [blindness, classifier = SparseClassifier(labelled, 1)](const Query& query) {
        std::vector<float> logits;
        logits.reserve(query.options.size());
        for (std::size_t option = 0; option < query.options.size(); ++option) {
            logits.push_back(classifier.logits(optionFeatures(query, option, blindness)).front());
        }
        // A guess breaks its ties, or it would score below chance.
        return Prediction{.missing = false, .answer = topOf(logits, 1).front()};
    };
}

} // namespace paralens
