#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace paralens {

enum class VariantKind { Original, Positive, Negative };
enum class Step { None, Word, Structure };
enum class Component { None, Subject, Verb, Object, Modifier, Preposition };

inline constexpr std::array kComponents{Component::Subject, Component::Verb, Component::Object,
                                        Component::Modifier, Component::Preposition};

std::string_view nameOf(VariantKind kind);
std::string_view nameOf(Step step);
std::string_view nameOf(Component component);

/// The generator of a variant that somebody typed in the window.
inline constexpr const char* kTypedGenerator = "typed";

/// The text to rewrite. For a question, positives rewrite `text` and negatives rewrite `answer`.
struct Anchor {
    std::string text;
    std::string answer;
};

struct Variant {
    std::string text;
    VariantKind kind = VariantKind::Original;
    Step step = Step::None;
    Component component = Component::None;
    std::string generator;
    /// Index of the variant that this was made from. A negative has the form of its parent.
    int parent = -1;
    std::optional<double> meanLogProbability;

    std::optional<double>
        entailment; ///< O1: the weaker direction for a positive, from the anchor for a negative
    std::optional<double> rougeL;
    std::optional<double> treeDistance;
    std::string rejection; ///< why a critic removed it; empty if kept

    double s1 = 0;
    double s2 = 0;
    double weight = 0;

    std::string prompt; ///< the prompt's name, or the grammar's rule
    std::string model;  ///< the language model that wrote it, if one did
    /// What is wrong with it at any threshold, such as broken grammar or a lost participant.
    std::string fault;
    std::optional<double> forwardEntailment; ///< from the anchor alone, as the paper has O1
    std::optional<double> fluencyLoss;       ///< in nats
    /// Only its products with the others of its set mean anything.
    std::vector<float> embedding;
    /// With each earlier variant, in the stronger direction. Only the paper's O3 needs it.
    std::vector<float> mutualEntailment;

    bool kept() const { return rejection.empty(); }
    bool operator==(const Variant&) const = default;
};

struct WordWeight {
    std::string word;
    double s1 = 0;
    Component component = Component::None;
    bool operator==(const WordWeight&) const = default;
};

/// Something that a camera could see of a thing or action in the anchor.
struct Attribute {
    std::string text;
    std::string owner; ///< the anchor's word that it belongs to
    std::string generator;
    double contradiction = 0;
    std::string rejection;
    int cluster = -1; ///< -1 if rejected
    double mapX = 0;
    double mapY = 0;

    double entailment = 0;
    // As those of Variant.
    std::string fault;
    std::vector<float> embedding;
    std::vector<float> mutualEntailment;

    bool kept() const { return rejection.empty(); }
    bool operator==(const Attribute&) const = default;
};

/// All that is made from one anchor, without a look at any video. The first variant is the anchor itself.
struct VariantSet {
    std::vector<Variant> variants;
    std::vector<WordWeight> words;
    std::vector<Attribute> attributes;
    bool negativesAreAnswers = false;
    std::string remark;    ///< what hindered generation, if anything did
    std::string shortfall; ///< how many were kept and why, if that is fewer than were wanted
    /// Made by an earlier version of the program, which stored too little for thresholds to be moved.
    bool isOutdated = false;

    /// Indices of the anchor and the kept positives.
    std::vector<int> positives() const;
    /// Indices of the kept negatives to set against a positive, at most one for each component.
    std::vector<int> negativesOf(int positive) const;
    /// Removes the negatives that are true of the same moment after all.
    void rejectNegativesAmong(const std::vector<std::string>& trueTexts);

    bool operator==(const VariantSet&) const = default;
};

} // namespace paralens
