#include "metrics/blind.h"

#include "domain/random.h"
#include "domain/text.h"
#include "metrics/detail/guessers.h"
#include "metrics/ranks.h"
#include "metrics/text_classifier.h"

#include <algorithm>
#include <numeric>

namespace paralens {
namespace {

void guessTask(const TestSet& set, std::span<const Query> training, Task task, Blindness blindness,
               Predictions& predictions) {
    const auto ofTask = [task](const Query& query) { return query.task() == task; };
    if (std::ranges::none_of(set.queries, ofTask)) {
        return;
    }
    const bool hasTraining = std::ranges::any_of(training, ofTask);
    const std::span<const Query> source = hasTraining ? training : set.queries;
    const std::size_t folds = hasTraining ? 1 : kFolds;
    for (std::size_t fold = 0; fold < folds; ++fold) {
        std::vector<const Query*> examples;
        for (std::size_t index = 0; index < source.size(); ++index) {
            if (ofTask(source[index]) && (hasTraining || set.videoOf[index] % folds != fold)) {
                examples.push_back(&source[index]);
            }
        }
        const Guesser guess = (task == Task::Grounding ? spanGuesser : answerGuesser)(examples, blindness);
        for (std::size_t index = 0; index < set.wordings.size(); ++index) {
            const Wording& wording = set.wordings[index];
            if (ofTask(set.queries[wording.query]) && set.videoOf[wording.query] % folds == fold) {
                predictions.byWording[index] = guess(set.asked(wording));
            }
        }
    }
    if (!hasTraining) {
        predictions.notes.push_back(
            concat("No training query is on another video, so it learned from the test queries, in ", kFolds,
                   " folds by video."));
    }
}

/// Neither half of a pair tells which video goes with which caption, so both blind rows are at chance.
void guessRanks(const TestSet& set, Blindness blindness, Predictions& predictions) {
    const std::size_t videos = set.videoCount();
    const std::vector<std::size_t> captions = captionsOf(set);
    std::size_t originals = 0;
    for (const std::size_t index : captions) {
        const Wording& wording = set.wordings[index];
        const std::size_t first =
            blindness == Blindness::ToQuery ? 0 : (stableHash(wording.text) >> 8) % videos;
        Prediction& prediction = predictions.byWording[index] = {.missing = false, .score = 0};
        prediction.place.above =
            static_cast<std::int32_t>((set.videoOf[wording.query] + videos - first) % videos);
        prediction.topVideos.reserve(kKeptCandidates);
        for (std::size_t rank = 0; rank < std::min(videos, kKeptCandidates); ++rank) {
            prediction.topVideos.push_back(static_cast<std::int32_t>((first + rank) % videos));
        }
        originals += wording.kind == VariantKind::Original ? 1 : 0;
    }
    for (std::size_t round = 0, rounds = roundsOf(set); round < rounds; ++round) {
        for (std::size_t video = 0; video < videos; ++video) {
            const std::size_t above =
                (video + (blindness == Blindness::ToQuery ? 0 : round * videos / rounds)) % videos;
            predictions.captionPlaces.push_back({{static_cast<std::int32_t>(above)},
                                                 {static_cast<std::int32_t>(above * originals / videos)}});
        }
    }
}

void classifyNegatives(const TestSet& set, Predictions& predictions) {
    const std::vector<std::size_t> offsets = set.wordingOffsets();
    std::vector<LabelledText> texts;
    std::vector<std::size_t> indices;
    for (std::size_t query = 0; query < set.queries.size(); ++query) {
        if (set.wordings[offsets[query + 1] - 1].kind != VariantKind::Negative) {
            continue;
        }
        const Query& own = set.queries[query];
        const std::string anchor = own.isQuestion() ? own.rightAnswer() : own.text;
        for (std::size_t index = offsets[query]; index < offsets[query + 1]; ++index) {
            if (const Wording& wording = set.wordings[index]; wording.kind != VariantKind::Positive) {
                const bool isTrue = wording.kind == VariantKind::Original;
                texts.push_back({isTrue ? anchor : wording.text, isTrue, anchor});
                indices.push_back(index);
            }
        }
    }
    const std::vector<double> logits = textOnlyLogits(texts);
    for (std::size_t row = 0, original = 0; row < texts.size(); ++row) {
        original = texts[row].isTrue ? row : original;
        Prediction& prediction = predictions.byWording[indices[row]];
        prediction.score = logits[row];
        if (const Query& query = set.queries[set.wordings[indices[row]].query];
            query.isQuestion() && row != original) {
            prediction.answer = logits[original] > logits[row] ? query.answer : kNoAnswer;
        }
    }
    if (!texts.empty()) {
        predictions.notes.emplace_back("Its hard-negative figures are those of a text-only classifier.");
    }
}

} // namespace

Predictions blindPredictions(const TestSet& set, std::span<const Query> training, Blindness blindness) {
    Predictions predictions{std::vector<Prediction>(set.wordings.size())};
    guessTask(set, training, Task::Grounding, blindness, predictions);
    guessTask(set, training, Task::Answering, blindness, predictions);
    guessRanks(set, blindness, predictions);
    if (blindness == Blindness::ToVideo) {
        classifyNegatives(set, predictions);
    }
    return predictions;
}

} // namespace paralens
