#include "reference/parity.h"

#include "neural/image_text_encoder.h"
#include "neural/language_model.h"
#include "neural/nli_classifier.h"
#include "neural/sentence_encoder.h"
#include "reference/inputs.h"

#include <algorithm>
#include <cmath>

namespace paralens::test {
namespace {

using nlohmann::json;

struct Measure {
    const char* name;
    double fp32Tolerance;
    double fastTolerance;
};

// Between vectors of unit length, a distance of 0.14 is a cosine of 0.99.
constexpr Measure kTextDistance{"text embedding, distance", 5e-5, 0.14};
constexpr Measure kPictureDistance{"picture embedding, distance", 5e-5, 0.14};
// ATen's resize rounds its filter more coarsely than Pillow's.
constexpr Measure kResizedBytes{"resized picture, levels of 255", 2, 2};
constexpr Measure kResizedDistance{"resized picture embedding, distance", 0.04, 0.14};
constexpr Measure kSettings{"token limit and logit scale", 1e-4, 1e-4};
constexpr Measure kProbability{"label probability", 5e-5, 0.03};
constexpr Measure kTextLogProbability{"log-probability of a text, per token", 2e-4, 0.15};
constexpr Measure kCompletionLogProbability{"log-probability of a completion, per token", 2e-4, 0.15};
// Rounding may swap two tokens that are nearly level.
constexpr Measure kMissedLead{"lead of a greedy token that we missed", 2e-4, 0.3};

class Tally {
public:
    explicit Tally(Precision precision) : m_precision(precision) {}

    void add(const Measure& measure, double gap) {
        auto found = std::ranges::find(m_differences, measure.name, &Difference::measure);
        if (found == m_differences.end()) {
            found = m_differences.insert(
                found, {measure.name, 0,
                        m_precision == Precision::Fp32 ? measure.fp32Tolerance : measure.fastTolerance});
        }
        found->value = std::max(found->value, std::isnan(gap) ? HUGE_VAL : std::abs(gap));
    }

    void add(const Measure& measure, double ours, const json& theirs) {
        add(measure, ours - theirs.get<double>());
    }

    const std::vector<Difference>& differences() const { return m_differences; }

private:
    Precision m_precision;
    std::vector<Difference> m_differences;
};

std::vector<TokenIds> tokensOf(const json& records) {
    std::vector<TokenIds> rows;
    for (const json& record : records) {
        rows.push_back(record.at("tokens"));
    }
    return rows;
}

double embeddingDistance(const Matrix& ours, const json& records, std::size_t row) {
    const std::vector<double> theirs = records.at(row).at("embedding");
    if (ours.rows() != records.size() || ours.columns != theirs.size()) {
        return HUGE_VAL;
    }
    double sum = 0;
    for (std::size_t column = 0; column < ours.columns; ++column) {
        sum += std::pow(ours.at(row, column) - theirs[column], 2);
    }
    return std::sqrt(sum);
}

void compareTexts(const Matrix& ours, std::size_t maxTokens, const json& expected, Tally& tally) {
    tally.add(kSettings, static_cast<double>(maxTokens), expected.at("max_tokens"));
    for (std::size_t row = 0; row < expected.at("texts").size(); ++row) {
        tally.add(kTextDistance, embeddingDistance(ours, expected.at("texts"), row));
    }
}

void compareImageText(ImageTextEncoder encoder, const json& expected, Tally& tally) {
    compareTexts(encoder.encodeTexts(tokensOf(expected.at("texts"))), encoder.maxTokens(), expected, tally);
    tally.add(kSettings, encoder.logitScale(), expected.at("logit_scale"));
    const json& records = expected.at("pictures");
    std::vector<Picture> prepared;
    for (const json& record : records) {
        prepared.push_back(encoder.prepare(patternPicture(record.at("width"), record.at("height"))));
        std::size_t offset = 0;
        for (const json& byte : record.at("bytes")) {
            tally.add(kResizedBytes, prepared.back().rgb.at(offset), byte);
            offset += record.at("byte_step").get<std::size_t>();
        }
    }
    const Matrix ours = encoder.encodePictures(prepared);
    for (std::size_t row = 0; row < records.size(); ++row) {
        // The first picture has the network's own size.
        tally.add(row == 0 ? kPictureDistance : kResizedDistance, embeddingDistance(ours, records, row));
    }
}

void compareVerdicts(const NliClassifier& classifier, const json& expected, Tally& tally) {
    tally.add(kSettings, static_cast<double>(classifier.maxTokens()), expected.at("max_tokens"));
    const json& pairs = expected.at("pairs");
    const std::vector<Entailment> verdicts = classifier.classify(tokensOf(pairs));
    for (std::size_t row = 0; row < pairs.size(); ++row) {
        tally.add(kProbability, verdicts.at(row).entails, pairs[row].at("entailment"));
        tally.add(kProbability, verdicts.at(row).contradicts, pairs[row].at("contradiction"));
    }
}

void compareCompletion(const TokenCompletion& ours, const json& record, std::int64_t stop, Tally& tally) {
    const TokenIds theirs = record.at("completion");
    double sum = 0;
    std::size_t steps = 0;
    do {
        const std::array<double, 2> best = record.at("best_two").at(steps);
        if (steps == ours.tokens.size() || ours.tokens[steps] != theirs[steps]) {
            tally.add(kMissedLead, best[0] - best[1]);
            return;
        }
        sum += best[0];
        ++steps;
    } while (theirs[steps - 1] != stop && steps < theirs.size());
    tally.add(kMissedLead, ours.tokens.size() == steps ? 0 : HUGE_VAL);
    tally.add(kCompletionLogProbability, ours.meanLogProbability - sum / static_cast<double>(steps));
}

void compareLanguage(LanguageModel model, const json& expected, Tally& tally) {
    const TokenIds prefix = expected.at("prefix");
    const json& records = expected.at("prompts");
    const std::vector<TokenIds> texts = tokensOf(records);
    for (const auto& [before, key] : {std::pair{prefix, "after_prefix"}, {TokenIds(), "alone"}}) {
        const std::vector<double> sums = model.logProbabilities(before, texts);
        for (std::size_t row = 0; row < texts.size(); ++row) {
            const double scored = std::max(1.0, static_cast<double>(texts[row].size() - 1));
            tally.add(kTextLogProbability, (sums.at(row) - records[row].at(key).get<double>()) / scored);
        }
    }

    // The first row stops early, so the others go on in a smaller batch.
    const std::int64_t stop = records.at(0).at("completion").at(2);
    const DecodingOptions options{.maxTokens = static_cast<int>(records.at(0).at("completion").size()),
                                  .isStop = [stop](std::int64_t token) { return token == stop; }};
    for (const long shared : {std::ssize(prefix), 0L}) {
        std::vector<TokenPrompt> prompts;
        for (const TokenIds& text : texts) {
            TokenIds tokens(prefix.begin() + shared, prefix.end());
            tokens.insert(tokens.end(), text.begin(), text.end());
            prompts.push_back({tokens, prompts.size() == 1 ? 2 : 1});
        }
        const auto completions = model.complete({prefix.begin(), prefix.begin() + shared}, prompts, options);
        for (std::size_t row = 0; row < prompts.size(); ++row) {
            for (int sample = 0; sample < prompts[row].samples; ++sample) {
                compareCompletion(completions.at(row).at(sample), records[row], stop, tally);
            }
        }
    }
}

} // namespace

std::vector<Difference> compareWithReference(const std::filesystem::path& folder, Compute compute) {
    const json expected = expectationsFor(folder);
    Tally tally(compute.precision);
    if (expected.contains("pictures")) {
        compareImageText({folder, compute}, expected, tally);
    } else if (expected.contains("pairs")) {
        compareVerdicts({folder, compute}, expected, tally);
    } else if (expected.contains("prompts")) {
        compareLanguage({folder, compute}, expected, tally);
    } else {
        const SentenceEncoder encoder(folder, compute);
        compareTexts(encoder.encode(tokensOf(expected.at("texts"))), encoder.maxTokens(), expected, tally);
    }
    return tally.differences();
}

} // namespace paralens::test
