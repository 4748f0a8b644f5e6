#pragma once

#include "domain/random.h"
#include "models/plugin/recipe.h"
#include "models/plugin/training_item.h"

namespace paralens {

/// A positive, and the negatives of its form.
struct Contrast {
    std::size_t example = 0;
    Claim positive;
    std::vector<Claim> negatives;
    std::vector<Component> components; ///< of each negative
};

/// A positive that is to choose as its anchor does.
struct Echo {
    std::size_t example = 0;
    Claim anchor;
    Claim positive;
};

/// All the texts of one training step.
struct Lesson {
    std::size_t anchors = 0;
    std::vector<Example> batch; ///< one for each anchor, then the positives that go beside them
    std::vector<Contrast> contrasts;
    std::vector<Echo> echoes;

    std::vector<std::string> texts() const;
};

/// It needs no model, so what a training saw can be worked out again from its seed.
Lesson drawLesson(std::span<const TrainingItem* const> items, const Recipe& recipe, Random& random);

} // namespace paralens
