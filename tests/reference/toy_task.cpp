#include "reference/toy_task.h"

#include "domain/random.h"
#include "domain/text.h"
#include "models/plugin/bridging.h"

#include <cmath>

namespace paralens::test {
namespace {

/// Each with its synonym.
constexpr std::array<std::array<const char*, 2>, 3> kToyVerbs{
    {{"lifts", "raises"}, {"throws", "tosses"}, {"washes", "cleans"}}};
constexpr std::array<std::array<const char*, 2>, 4> kToyThings{
    {{"cup", "mug"}, {"bag", "sack"}, {"pillow", "cushion"}, {"phone", "mobile"}}};
constexpr Span kToyMoment{2, 5};

std::vector<float> wordSum(std::string_view text, std::uint64_t seed) {
    std::vector<float> sum(kToyWidth);
    for (const std::string& word : lowerWords(text)) {
        Random random(stableHash(word, seed));
        for (float& value : sum) {
            value += static_cast<float>(random.uniform() - 0.5);
        }
    }
    const auto length = static_cast<float>(std::sqrt(dot(sum, sum)));
    for (float& value : sum) {
        value = length > 0 ? value / length : 0;
    }
    return sum;
}

std::string toyAction(std::size_t verb, std::size_t thing, int form) {
    return concat(kToyVerbs[verb % kToyVerbs.size()][form], ' ', kToyThings[thing % kToyThings.size()][form]);
}

TrainingItem toyItem(std::size_t verb, std::size_t thing, bool asQuestion) {
    auto video = std::make_shared<VideoFeatures>(VideoFeatures{Sampling().bins(8)});
    for (const Span& bin : video->bins) {
        video->frames.append(wordSum(kToyMoment.contains(bin.startSeconds)
                                         ? toyAction(verb, thing, 0)
                                         : concat("wall", verb, thing, bin.startSeconds),
                                     1));
    }
    VariantSet set{.negativesAreAnswers = asQuestion};
    for (const int form : {0, 1}) {
        const std::string question = form == 0 ? "what happens?" : "what occurs?";
        set.variants.push_back({.text = asQuestion ? question : toyAction(verb, thing, form),
                                .kind = form == 0 ? VariantKind::Original : VariantKind::Positive,
                                .weight = 0.5});
    }
    for (int form = 0; form < (asQuestion ? 1 : 2); ++form) {
        for (const auto& [component, text] : {std::pair{Component::Verb, toyAction(verb + 1, thing, form)},
                                              {Component::Object, toyAction(verb, thing + 1, form)}}) {
            set.variants.push_back(
                {.text = text, .kind = VariantKind::Negative, .component = component, .parent = form});
        }
    }
    Example example{video, {set.variants[0].text, {kToyMoment}}};
    if (asQuestion) {
        example.claim.target.answer = toyAction(verb, thing, 0);
        example.wrongAnswers = {"nothing"};
    }
    return {example, set};
}

std::vector<TrainingItem> toyGrid(bool asQuestions) {
    std::vector<TrainingItem> items;
    for (std::size_t verb = 0; verb < kToyVerbs.size(); ++verb) {
        for (std::size_t thing = 0; thing < kToyThings.size(); ++thing) {
            items.push_back(toyItem(verb, thing, asQuestions));
        }
    }
    return items;
}

} // namespace

Matrix embedToyTexts(std::span<const std::string> texts) {
    Matrix rows;
    for (const std::string& text : texts) {
        rows.append(wordSum(text, 0));
    }
    return rows;
}

std::vector<TrainingItem> toyItems() {
    return toyGrid(false);
}

std::vector<TrainingItem> toyQuestions() {
    return toyGrid(true);
}

ModelSetup toyDualEncoder(Device device, std::uint64_t seed) {
    return {embedToyTexts, kToyWidth, 20, {device}, seed, {.learningRate = 1e-2}};
}

double contrastAccuracy(BaseModel& model, std::span<const TrainingItem> items) {
    double right = 0;
    double pairs = 0;
    for (const auto& [example, set, attributes, verbSwaps] : items) {
        for (const int positive : set.positives()) {
            const auto scores =
                model.score(*example.video, contrastClaims(set, positive, example.claim.target));
            for (const double negative : std::span(scores).subspan(1)) {
                right += scores.front() > negative ? 1 : 0;
                ++pairs;
            }
        }
    }
    return right / pairs;
}

} // namespace paralens::test
