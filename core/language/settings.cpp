#include "language/settings.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/random.h"
#include "domain/text.h"
#include "language/generators/prompt.h"
#include "resources/resources.h"

namespace paralens {
namespace {

constexpr int kRewriterVersion = 2;

constexpr std::array kThresholdFields{
    ThresholdField{"min-entailment", "O1: least entailment of a positive", &CriticThresholds::minEntailment,
                   1},
    ThresholdField{"max-rouge-l", "O2 and O3: most overlap of words", &CriticThresholds::maxRougeL, 1},
    ThresholdField{"min-tree-distance", "O2: least change of structure", &CriticThresholds::minTreeDistance,
                   1},
    ThresholdField{"max-fluency-loss", "Most nats that a model's text may lose",
                   &CriticThresholds::maxFluencyLoss, 50},
    ThresholdField{"max-negative-entailment", "Most entailment of a negative",
                   &CriticThresholds::maxNegativeEntailment, 1},
    ThresholdField{"max-contradiction", "Most contradiction of an attribute",
                   &CriticThresholds::maxContradiction, 1},
    ThresholdField{"min-attribute-entailment", "Least entailment of an attribute",
                   &CriticThresholds::minAttributeEntailment, 1},
};

std::uint64_t hashOfWordLists() {
    std::uint64_t hash = 0;
    for (const char* name : {"classes", "contrasts", "irregular", "search-frames", "synonyms"}) {
        hash = stableHash(resourceText(concat("words/", name, ".txt")), hash);
    }
    return hash;
}

} // namespace

std::span<const ThresholdField> thresholdFields() {
    return kThresholdFields;
}

std::span<const Preset> presets() {
    static const std::vector<Preset> all{
        {"default", {"grammar", "language-model"}},
        {"grammar", {"grammar"}},
        {"language-model", {"language-model"}},
        {"paper", {"paper"}, Critics::AsPrinted},
        {"back-translation", {"back-translation"}, Critics::None},
        {"paraphrase", {"paraphrase"}, Critics::None},
        {"no-critics", {"language-model"}, Critics::None},
    };
    return all;
}

const Preset& presetNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const Preset& preset : presets()) {
        if (preset.name == name) {
            return preset;
        }
        names.emplace_back(preset.name);
    }
    throw Error("The preset " + inQuotes(name), "there is none of that name",
                "Choose from " + joined(names, ", "));
}

std::string RewriteSettings::signature() const {
    static const std::uint64_t words = hashOfWordLists();
    static const std::uint64_t builtIn = hashOfPrompts({});
    return concat('v', kRewriterVersion, " seed=", seed, " preset=", preset, std::hex, " words=", words,
                  " prompts=", editedPrompts.empty() ? builtIn : hashOfPrompts(*this));
}

void RewriteSettings::check() const {
    presetNamed(preset);
    for (const ThresholdField& field : kThresholdFields) {
        if (const double value = thresholds.*field.value;
            std::isnan(value) || value < 0 || value > field.highest) {
            throw Error(concat("The threshold ", field.name), concat("it must be from 0 to ", field.highest));
        }
    }
    if (positives < 1 || positives > kMostPositives) {
        throw Error("The number of positives", concat("it must be from 1 to ", kMostPositives));
    }
    for (const auto& [name, text] : editedPrompts) {
        checkPrompt(name, text);
    }
}

std::string RewriteSettings::toJson() const {
    nlohmann::json json{{"preset", preset},
                        {"positives", positives},
                        {"language-model", languageModel},
                        {"language-model-identity", languageModelIdentity},
                        {"chat-model", chatModel},
                        {"prompts", editedPrompts}};
    for (const ThresholdField& field : kThresholdFields) {
        json[field.name] = thresholds.*field.value;
    }
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

RewriteSettings RewriteSettings::fromJson(const std::string& json) {
    RewriteSettings settings;
    try {
        const nlohmann::json stored = json.empty() ? nlohmann::json::object() : parseJson(json);
        const auto read = [&](const char* name, auto& value) { value = stored.value(name, value); };
        read("preset", settings.preset);
        read("positives", settings.positives);
        read("language-model", settings.languageModel);
        read("language-model-identity", settings.languageModelIdentity);
        read("chat-model", settings.chatModel);
        read("prompts", settings.editedPrompts);
        for (const ThresholdField& field : kThresholdFields) {
            read(field.name, settings.thresholds.*field.value);
        }
    } catch (const nlohmann::json::exception&) {
        throw Error("The project's settings for rewriting", "they are damaged", "Run rewrite with --reset");
    }
    return settings;
}

} // namespace paralens
