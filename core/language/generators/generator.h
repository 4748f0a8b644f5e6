#pragma once

#include "language/generators/draft.h"

namespace paralens {

/// A source of positives. The critics score what each step adds before the next step runs.
struct Generator {
    const char* name;
    void (*wordStep)(Draft&); ///< may be null
    void (*structureStep)(Draft&);
    /// How often the structure step may run while too few pass.
    int rounds = 1;
};

const Generator& generatorNamed(const std::string& name);

// grammar.cpp
void grammarWordStep(Draft& draft);
void grammarStructureStep(Draft& draft);
// few_shot.cpp
void fewShotWordStep(Draft& draft);
void fewShotStructureStep(Draft& draft);
// instructed.cpp
void paperWordStep(Draft& draft);
void paperStructureStep(Draft& draft);
void paraphraseStep(Draft& draft);
void backTranslationStep(Draft& draft);

} // namespace paralens
