#include "workflows/training/curves.h"

#include "workflows/models/roster.h"

#include <algorithm>

namespace paralens {

Curves::Curves(const Project& project) {
    const ModelRoster roster(project);
    for (const ModelName& name : roster.all()) {
        for (const Run& run : roster.resolve(name).runs) {
            add({name, run, project.runEpochs(run.id)});
        }
    }
}

void Curves::add(const TrainedRun& trained) {
    auto found = std::ranges::find(m_trainings, trained.name, &Training::name);
    Training& training = found != m_trainings.end() ? *found : m_trainings.emplace_back();
    if (training.name != trained.name || training.madeFrom != trained.run.madeFrom) {
        training = {trained.name, trained.run.madeFrom};
    }
    training.bySeed[trained.run.seed] = trained.epochs;
}

std::vector<std::string> Curves::models() const {
    std::vector<std::string> models;
    for (const Training& training : m_trainings) {
        if (std::ranges::count(models, training.name.model) == 0) {
            models.push_back(training.name.model);
        }
    }
    return models;
}

std::vector<std::string> Curves::recipesOf(const std::string& model) const {
    std::vector<std::string> recipes;
    for (const Training& training : m_trainings) {
        if (training.name.model == model) {
            recipes.push_back(training.name.recipe);
        }
    }
    return recipes;
}

std::vector<Curves::Point> Curves::curve(const ModelName& name, const Reading& reading) const {
    const auto training = std::ranges::find(m_trainings, name, &Training::name);
    if (training == m_trainings.end()) {
        return {};
    }
    std::map<int, std::vector<double>> byEpoch;
    for (const auto& seed : training->bySeed) {
        for (int number = 1; const EpochRecord& epoch : seed.second) {
            if (const std::optional<double> value = reading(epoch)) {
                byEpoch[number].push_back(*value);
            }
            ++number;
        }
    }
    std::vector<Point> points;
    for (const auto& [epoch, values] : byEpoch) {
        const auto [lowest, highest] = std::ranges::minmax(values);
        points.push_back({static_cast<double>(epoch),
                          std::reduce(values.begin(), values.end()) / static_cast<double>(values.size()),
                          lowest, highest, values.size()});
    }
    return points;
}

} // namespace paralens
