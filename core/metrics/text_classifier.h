#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace paralens {

/// Logistic regression on the presence of named features, with one or more outputs.
class SparseClassifier {
public:
    struct Example {
        std::vector<std::string> features;
        std::vector<float> targets; ///< 0 or 1, for each output
        float weight = 1;
    };

    SparseClassifier(std::span<const Example> examples, std::size_t outputs);

    std::vector<float> logits(std::span<const std::string> features) const;

private:
    std::vector<float> logitsOfRows(std::span<const std::size_t> rows) const;

    std::size_t m_outputs;
    std::unordered_map<std::string, std::size_t> m_rows; ///< row 0 is the bias
    std::vector<float> m_weights;
};

/// A text's words, and its pairs of neighbouring words.
std::vector<std::string> wordGrams(std::string_view text);

inline constexpr std::size_t kFolds = 5;

struct LabelledText {
    std::string text;
    bool isTrue = false;
    std::string anchor; ///< texts with one anchor are never split between training and testing
};

/// For each text, the logit that it is true, by a classifier of word n-grams that weighs both labels alike
/// and never met its anchor. It shows how far style alone gives the label away.
std::vector<double> textOnlyLogits(std::span<const LabelledText> texts);

} // namespace paralens
