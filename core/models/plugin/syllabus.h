#pragma once

#include "models/plugin/lesson.h"

namespace paralens {

struct Pacing {
    std::uint64_t seed = 0;
    int epochs = 10;
    int minimumSteps = 100; ///< a small project gets more epochs, to reach this many
    std::size_t batchSize = 32;
    bool batchesByVideo = false; ///< a batch is that many videos, each with all its queries
};

/// The lessons of a whole training. Each follows from the seed and its step alone, and which queries it has
/// does not depend on the recipe.
class Syllabus {
public:
    /// `items` must not be empty, and must outlive this.
    Syllabus(std::span<const TrainingItem> items, const Recipe& recipe, const Pacing& pacing);

    int stepsInAnEpoch() const { return m_stepsInAnEpoch; }
    int epochs() const { return m_epochs; }
    StepPlace placeOf(int step) const;
    Lesson lesson(int step);

private:
    const Recipe& m_recipe;
    std::uint64_t m_seed;
    std::vector<std::vector<const TrainingItem*>> m_groups;
    int m_stepsInAnEpoch = 0;
    int m_epochs = 0;
    int m_shuffledEpoch = -1;
    std::vector<std::size_t> m_order;
};

} // namespace paralens
