#pragma once

#include "models/plugin/lesson.h"

namespace paralens {

struct LossWeights {
    double lambda = 0.1;
    double agreement = 1;
};

struct ComponentLoss {
    Component component = Component::None;
    float loss = 0;
};

/// The plug-in's term for one lesson. `losses` gains l(p, n) of each negative.
///
/// Under the max and the min, only one negative of a positive has a gradient. It is found in a pass without
/// gradients, and so without dropout.
at::Tensor pluginLoss(const Lesson& lesson, const Recipe& recipe, const LossWeights& weights,
                      const BatchScorer& score, std::vector<ComponentLoss>& losses);

} // namespace paralens
