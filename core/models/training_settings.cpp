#include "models/training_settings.h"

#include "domain/error.h"
#include "domain/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace paralens {
namespace {

constexpr std::array<std::string_view, 3> kTextKinds{"tuned", "frozen", "lstm"};

using Settings = TrainingSettings;
constexpr std::array kSettingFields{
    SettingField{"text", "The text side: tuned or frozen MiniLM, or lstm", &Settings::text},
    SettingField{"tuned-layers", "How many of MiniLM's top layers are tuned", &Settings::tunedLayers, 1, 6},
    SettingField{"width", "Channels of the video side", &Settings::width, 8, 2048},
    SettingField{"layers", "Layers of the video side", &Settings::layers, 1, 24},
    SettingField{"clips", "Equal parts that a video is cut into", &Settings::clips, 2, 256},
    SettingField{"rank", "Of what X-Pool and T-MASS add to each identity; 0 is full", &Settings::rank, 0,
                 2048},
    SettingField{"dropout", "Of the video side", &Settings::dropout, 0, 0.9},
    SettingField{"epochs", "Passes over the training queries", &Settings::epochs, 1, 1000},
    SettingField{"batch", "Queries in a step; for MMN, G2L and BM-DETR, videos", &Settings::batch, 1, 4096},
    SettingField{"learning-rate", "At its peak", &Settings::learningRate, 1e-8, 1},
    SettingField{"text-learning-rate", "Of MiniLM, or of a retrieval model's adapter",
                 &Settings::textLearningRate, 0, 1},
    SettingField{"weight-decay", "AdamW's", &Settings::weightDecay, 0, 10},
    SettingField{"matching", "Weight of the matching loss of MMN and G2L", &Settings::matching, 0, 10},
    SettingField{"least-iou", "Up to this IoU, a span's target is 0", &Settings::leastIou, 0, 0.9},
    SettingField{"averaging", "Share of the earlier epochs in the weights that are kept",
                 &Settings::averaging, 0, 0.99},
    SettingField{"lambda", "Weight of the bridging loss", &Settings::lambda, 0, 100},
    SettingField{"agreement", "Weight of the agreement loss", &Settings::agreement, 0, 100},
};

std::string settingText(TextKind kind) {
    return std::string(kTextKinds.at(static_cast<std::size_t>(kind)));
}

template <class Number>
std::string settingText(Number number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

void readSetting(const SettingField& field, const std::string& text, TextKind& kind) {
    const auto* found = std::ranges::find(kTextKinds, asciiLower(text));
    if (found == kTextKinds.end()) {
        throw Error(concat("The setting ", field.name), inQuotes(text) + " is not tuned, frozen or lstm");
    }
    kind = static_cast<TextKind>(found - kTextKinds.begin());
}

template <class Number>
void readSetting(const SettingField& field, const std::string& text, Number& number) {
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool isInRange = number >= field.lowest && number <= field.highest;
    if (problem != std::errc() || end != text.data() + text.size() || !isInRange) {
        throw Error(concat("The setting ", field.name),
                    concat(inQuotes(text), " is not a ", std::is_integral_v<Number> ? "whole " : "",
                           "number from ", field.lowest, " to ", field.highest));
    }
}

} // namespace

std::string SettingField::textIn(const TrainingSettings& settings) const {
    return std::visit([&](auto member) { return settingText(settings.*member); }, value);
}

void SettingField::set(TrainingSettings& settings, const std::string& text) const {
    std::visit([&](auto member) { readSetting(*this, text, settings.*member); }, value);
}

std::span<const SettingField> settingFields() {
    return kSettingFields;
}

SettingTexts parseSettings(const std::string& line) {
    SettingTexts settings;
    std::istringstream words(line);
    for (std::string word; words >> word;) {
        const std::size_t sign = word.find('=');
        if (sign == std::string::npos) {
            throw Error("The setting " + inQuotes(word), "it has no value", "Write NAME=VALUE");
        }
        settings[asciiLower(word.substr(0, sign))] = word.substr(sign + 1);
    }
    return settings;
}

std::string lineOf(const SettingTexts& settings) {
    std::string line;
    for (const auto& [name, value] : settings) {
        line += concat(line.empty() ? "" : " ", name, '=', value);
    }
    return line;
}

} // namespace paralens
