#include "models/architectures.h"

#include "domain/error.h"
#include "domain/text.h"
#include "models/dual_encoder.h"
#include "models/grounding/bm_detr.h"
#include "models/grounding/cnm.h"
#include "models/grounding/g2l.h"
#include "models/grounding/mmn.h"
#include "models/grounding/tan.h"
#include "models/grounding/wstan.h"
#include "models/qa/just_ask.h"
#include "models/qa/mist.h"
#include "models/retrieval/t_mass.h"
#include "models/retrieval/uatvr.h"
#include "models/retrieval/x_pool.h"

namespace paralens {

bool Architecture::has(const SettingField& field) const {
    constexpr std::array<std::string_view, 7> kCommon{"epochs",    "batch",  "learning-rate", "weight-decay",
                                                      "averaging", "lambda", "agreement"};
    return std::ranges::count(kCommon, field.name) + std::ranges::count(ownSettings, field.name) > 0;
}

TrainingSettings Architecture::changed(TrainingSettings base, const SettingTexts& changes) const {
    for (const auto& [key, value] : changes) {
        const auto field = std::ranges::find(settingFields(), key, &SettingField::name);
        if (field == settingFields().end() || !has(*field)) {
            throw Error("The setting " + inQuotes(key), "this model has none of that name",
                        "It has " + lineOf(textsOf(base)));
        }
        field->set(base, value);
    }
    return base;
}

SettingTexts Architecture::textsOf(const TrainingSettings& settings) const {
    SettingTexts texts;
    for (const SettingField& field : settingFields()) {
        if (has(field)) {
            texts[field.name] = field.textIn(settings);
        }
    }
    return texts;
}

const Architecture& adapterArchitecture() {
    static const Architecture adapter{.summary = "The frozen encoder, with an adapter on its text side",
                                      .make = makeDualEncoder,
                                      .minimumSteps = 100};
    return adapter;
}

std::span<const Architecture> architectures() {
    static const std::vector all{mmn(),     mmnSmall(),     tan2d(), tan2dSmall(), g2l(),   g2lSmall(),
                                 bmDetr(),  bmDetrSmall(),  wstan(), wstanSmall(), cnm(),   cnmSmall(),
                                 xPool(),   xPoolSmall(),   tMass(), tMassSmall(), uatvr(), uatvrSmall(),
                                 justAsk(), justAskSmall(), mist(),  mistSmall()};
    return all;
}

const Architecture* architectureNamed(std::string_view name) {
    const auto found = std::ranges::find(architectures(), asciiLower(name), &Architecture::name);
    return found != architectures().end() ? &*found : nullptr;
}

} // namespace paralens
