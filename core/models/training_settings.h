#pragma once

#include <map>
#include <span>
#include <string>
#include <variant>

namespace paralens {

/// `Words` is the fixed embeddings alone. It is no choice of the user's, but the need of a model that
/// predicts words.
enum class TextKind { Tuned, Frozen, Lstm, Words };

/// A model's size, and how it is trained. Each architecture has its own defaults, and reads only some.
struct TrainingSettings {
    TextKind text = TextKind::Tuned;
    int tunedLayers = 0;
    int width = 0;
    int layers = 0;
    int clips = 0;
    int rank = 0;
    double dropout = 0;

    int epochs = 10;
    int batch = 32;
    double learningRate = 1e-4;
    double textLearningRate = 0;
    double weightDecay = 0.01;
    double matching = 0;
    double leastIou = 0;
    double averaging = 0;

    double lambda = 0.1;
    double agreement = 1;
};

/// Describes a setting, so that forms, options and files need no list of their own.
struct SettingField {
    const char* name;
    const char* summary;
    std::variant<int TrainingSettings::*, double TrainingSettings::*, TextKind TrainingSettings::*> value;
    double lowest = 0;
    double highest = 0;

    std::string textIn(const TrainingSettings& settings) const;
    /// Throws if the text is no value of this field.
    void set(TrainingSettings& settings, const std::string& text) const;
};
std::span<const SettingField> settingFields();

/// Values as users write them, by the names of their fields.
using SettingTexts = std::map<std::string, std::string>;

/// From "name=value name=value".
SettingTexts parseSettings(const std::string& line);
std::string lineOf(const SettingTexts& settings);

} // namespace paralens
