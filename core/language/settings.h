#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace paralens {

/// These only sift what has been made and scored, so moving one needs no network.
struct CriticThresholds {
    double minEntailment = 0.75;
    double maxRougeL = 0.75;
    double minTreeDistance = 0.15;
    double maxFluencyLoss = 5; ///< in nats
    double maxNegativeEntailment = 0.5;
    double maxContradiction = 0.5;
    double minAttributeEntailment = 0;

    bool operator==(const CriticThresholds&) const = default;
};

/// Describes a threshold, so that forms, options and files need no list of their own.
struct ThresholdField {
    const char* name;
    const char* summary;
    double CriticThresholds::* value;
    double highest;
};
std::span<const ThresholdField> thresholdFields();

enum class Critics { Full, AsPrinted, None };

/// Which generators write positives, and who judges them.
struct Preset {
    const char* name;
    std::vector<std::string> generators;
    Critics critics = Critics::Full;
};
std::span<const Preset> presets();
const Preset& presetNamed(const std::string& name);

inline constexpr const char* kDefaultLanguageModel = "rewriter";

inline constexpr std::size_t kMostPositives = 20;

struct RewriteSettings {
    CriticThresholds thresholds;
    std::size_t positives = 4;
    std::uint64_t seed = 0;
    std::string preset = "default";
    std::string languageModel = kDefaultLanguageModel; ///< a name in the catalogue, or a folder
    std::string languageModelIdentity; ///< of that folder's weights, for machines that lack it
    std::string chatModel;             ///< if set, an endpoint's model takes the local one's place
    std::map<std::string, std::string> editedPrompts;

    bool usesDefaultModel() const { return languageModel == kDefaultLanguageModel && chatModel.empty(); }
    /// Changes with all that shapes generation but the networks: the seed, preset, prompts, word lists and
    /// algorithm.
    std::string signature() const;
    /// Throws if a value is out of range or a prompt unusable.
    void check() const;

    /// Without the seed, which belongs to a run.
    std::string toJson() const;
    static RewriteSettings fromJson(const std::string& json);

    bool operator==(const RewriteSettings&) const = default;
};

} // namespace paralens
