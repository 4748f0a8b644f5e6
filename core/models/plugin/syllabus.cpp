#include "models/plugin/syllabus.h"

#include "domain/text.h"

namespace paralens {

Syllabus::Syllabus(std::span<const TrainingItem> items, const Recipe& recipe, const Pacing& pacing)
    : m_recipe(recipe), m_seed(pacing.seed) {
    std::map<SharedFeatures, std::size_t> groupOfVideo;
    for (const TrainingItem& item : items) {
        const std::size_t ofVideo =
            groupOfVideo.try_emplace(item.example.video, m_groups.size()).first->second;
        const std::size_t group = pacing.batchesByVideo ? ofVideo : m_groups.size();
        m_groups.resize(std::max(m_groups.size(), group + 1));
        m_groups[group].push_back(&item);
    }
    m_order.resize(m_groups.size());
    m_stepsInAnEpoch = static_cast<int>((m_groups.size() + pacing.batchSize - 1) / pacing.batchSize);
    m_epochs = std::max(pacing.epochs, (pacing.minimumSteps + m_stepsInAnEpoch - 1) / m_stepsInAnEpoch);
}

StepPlace Syllabus::placeOf(int step) const {
    return {step, m_epochs * m_stepsInAnEpoch, stableHash(concat("noise ", step), m_seed)};
}

Lesson Syllabus::lesson(int step) {
    if (const int epoch = step / m_stepsInAnEpoch; std::exchange(m_shuffledEpoch, epoch) != epoch) {
        std::iota(m_order.begin(), m_order.end(), 0);
        Random(stableHash(concat("order ", epoch), m_seed)).shuffle(m_order);
    }
    const auto edge = [&](int batch) { return m_order.size() * batch / m_stepsInAnEpoch; };
    std::vector<const TrainingItem*> items;
    for (std::size_t index = edge(step % m_stepsInAnEpoch); index < edge(step % m_stepsInAnEpoch + 1);
         ++index) {
        std::ranges::copy(m_groups[m_order[index]], std::back_inserter(items));
    }
    Random random(stableHash(concat("texts ", step), m_seed));
    return drawLesson(items, m_recipe, random);
}

} // namespace paralens
