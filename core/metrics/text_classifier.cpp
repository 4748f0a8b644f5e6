#include "metrics/text_classifier.h"

#include "domain/random.h"
#include "domain/text.h"

#include <algorithm>
#include <cmath>

namespace paralens {

SparseClassifier::SparseClassifier(std::span<const Example> examples, std::size_t outputs)
    : m_outputs(outputs) {
    constexpr int kEpochs = 3;
    constexpr float kRate = 0.1F;
    std::vector<std::pair<const Example*, std::vector<std::size_t>>> encoded;
    for (const Example& example : examples) {
        std::vector<std::size_t>& rows = encoded.emplace_back(&example, std::vector<std::size_t>{0}).second;
        for (const std::string& feature : example.features) {
            rows.push_back(m_rows.try_emplace(feature, m_rows.size() + 1).first->second);
        }
    }
    m_weights.resize((m_rows.size() + 1) * outputs);
    // AdaGrad, with one step size for each feature: rare words move further than common ones.
    std::vector squares(m_rows.size() + 1, 1.0F);
    Random random(0);
    for (int epoch = 0; epoch < kEpochs; ++epoch) {
        random.shuffle(encoded);
        for (const auto& [example, rows] : encoded) {
            std::vector<float> errors = logitsOfRows(rows);
            float square = 0;
            for (std::size_t output = 0; output < outputs; ++output) {
                errors[output] =
                    example->weight * (1 / (1 + std::exp(-errors[output])) - example->targets[output]);
                square += errors[output] * errors[output] / static_cast<float>(outputs);
            }
            for (const std::size_t row : rows) {
                const float step = kRate / std::sqrt(squares[row] += square);
                for (std::size_t output = 0; output < outputs; ++output) {
                    m_weights[row * outputs + output] -= step * errors[output];
                }
            }
        }
    }
}

std::vector<float> SparseClassifier::logitsOfRows(std::span<const std::size_t> rows) const {
    std::vector<float> sums(m_outputs);
    for (const std::size_t row : rows) {
        std::ranges::transform(sums, std::span(m_weights).subspan(row * m_outputs, m_outputs), sums.begin(),
                               std::plus());
    }
    return sums;
}

std::vector<float> SparseClassifier::logits(std::span<const std::string> features) const {
    std::vector<std::size_t> rows{0};
    for (const std::string& feature : features) {
        if (const auto found = m_rows.find(feature); found != m_rows.end()) {
            rows.push_back(found->second);
        }
    }
    return logitsOfRows(rows);
}

std::vector<std::string> wordGrams(std::string_view text) {
    std::vector<std::string> grams = lowerWords(text);
    for (std::size_t index = 1, words = grams.size(); index < words; ++index) {
        grams.push_back(grams[index - 1] + ' ' + grams[index]);
    }
    return grams;
}

std::vector<double> textOnlyLogits(std::span<const LabelledText> texts) {
    std::vector<std::vector<std::string>> grams;
    std::vector<std::size_t> folds;
    for (const LabelledText& text : texts) {
        grams.push_back(wordGrams(text.text));
        folds.push_back((stableHash(wordingKey(text.anchor)) >> 8) % kFolds);
    }
    const auto trueOnes = static_cast<float>(std::ranges::count_if(texts, &LabelledText::isTrue));
    const auto all = static_cast<float>(texts.size());
    std::vector<double> logits(texts.size());
    for (std::size_t fold = 0; fold < kFolds; ++fold) {
        std::vector<SparseClassifier::Example> examples;
        for (std::size_t index = 0; index < texts.size(); ++index) {
            if (const bool isTrue = texts[index].isTrue; folds[index] != fold) {
                examples.push_back(
                    {grams[index], {isTrue ? 1.0F : 0.0F}, all / (2 * (isTrue ? trueOnes : all - trueOnes))});
            }
        }
        const SparseClassifier classifier(examples, 1);
        for (std::size_t index = 0; index < texts.size(); ++index) {
            if (folds[index] == fold) {
                logits[index] = classifier.logits(grams[index]).front();
            }
        }
    }
    return logits;
}

} // namespace paralens
