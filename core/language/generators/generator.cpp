#include "language/generators/generator.h"

#include "domain/error.h"
#include "domain/text.h"

namespace paralens {
namespace {

constexpr std::array kGenerators{
    Generator{"grammar", grammarWordStep, grammarStructureStep, 3},
    Generator{"language-model", fewShotWordStep, fewShotStructureStep},
    Generator{"paper", paperWordStep, paperStructureStep},
    Generator{"paraphrase", nullptr, paraphraseStep},
    Generator{"back-translation", nullptr, backTranslationStep},
};

} // namespace

const Generator& generatorNamed(const std::string& name) {
    const auto found = std::ranges::find(kGenerators, name, &Generator::name);
    if (found == kGenerators.end()) {
        throw Error("The generator " + inQuotes(name), "there is none of that name");
    }
    return *found;
}

} // namespace paralens
