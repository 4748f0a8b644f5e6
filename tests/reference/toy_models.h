#pragma once

#include "models/architectures.h"
#include "reference/toy_task.h"

namespace paralens::test {

/// The architecture at a tiny size, on the toy task's features and a tiny random BERT.
ModelSetup toySetup(const Architecture& architecture, const SettingTexts& changes = {}, Compute compute = {});
std::unique_ptr<BaseModel> toyModel(const Architecture& architecture, const SettingTexts& changes = {},
                                    Compute compute = {});

/// The toy task as that architecture is trained: with spans, whole videos, or options.
std::vector<TrainingItem> toyItemsFor(const Architecture& architecture);

} // namespace paralens::test
