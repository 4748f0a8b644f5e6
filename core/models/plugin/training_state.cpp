#include "models/plugin/training_state.h"

#include "domain/error.h"

namespace paralens {
namespace {

/// The columns of an epoch's sums. Each component has a sum of losses, and then a count.
enum SumColumn : std::size_t {
    Steps,
    OwnLosses,
    PluginLosses,
    Seconds,
    Validation,
    IsValidated,
    FirstComponent
};
constexpr std::size_t kSumColumns = FirstComponent + 2 * kComponents.size();

Matrix noSums() {
    return {kSumColumns, std::vector<float>(kSumColumns)};
}

NamedMatrices matricesUnder(const std::string& prefix, const NamedMatrices& all) {
    NamedMatrices found;
    for (const auto& [name, matrix] : all) {
        if (name.starts_with(prefix)) {
            found[name.substr(prefix.size())] = matrix;
        }
    }
    return found;
}

} // namespace

TrainingState::TrainingState() : m_epochs{kSumColumns}, m_current(noSums()) {}

TrainingState::TrainingState(const NamedMatrices& matrices, BaseModel& model)
    : average(matricesUnder("average/", matrices)), best(matricesUnder("best/", matrices)) {
    const auto sums = matrices.find("sums");
    if (sums == matrices.end() || sums->second.columns != kSumColumns || sums->second.rows() == 0) {
        throw Error("The checkpoint", "it is not that of a training under way");
    }
    m_epochs = sums->second;
    m_current.append(m_epochs.row(m_epochs.rows() - 1));
    m_epochs.values.resize(m_epochs.values.size() - kSumColumns);
    model.loadWeights(matricesUnder("weights/", matrices));
    model.loadOptimizerState(matricesUnder("optimizer/", matrices));
}

NamedMatrices TrainingState::saved(BaseModel& model) const {
    NamedMatrices all{{"sums", m_epochs}};
    all["sums"].append(m_current);
    const auto add = [&](const std::string& prefix, NamedMatrices matrices) {
        for (auto& [name, matrix] : matrices) {
            all[prefix + name] = std::move(matrix);
        }
    };
    add("weights/", model.weights());
    add("optimizer/", model.optimizerState());
    add("average/", average);
    add("best/", best);
    return all;
}

int TrainingState::stepsTaken() const {
    return static_cast<int>(m_current.values[Steps]);
}

void TrainingState::addStep(double loss, double pluginLoss, std::span<const ComponentLoss> losses,
                            double seconds) {
    std::vector<float>& sums = m_current.values;
    sums[Steps] += 1;
    sums[OwnLosses] += static_cast<float>(loss - pluginLoss);
    sums[PluginLosses] += static_cast<float>(pluginLoss);
    sums[Seconds] += static_cast<float>(seconds);
    for (const ComponentLoss& each : losses) {
        if (const auto* found = std::ranges::find(kComponents, each.component); found != kComponents.end()) {
            const std::size_t column = FirstComponent + 2 * (found - kComponents.begin());
            sums[column] += each.loss;
            sums[column + 1] += 1;
        }
    }
}

void TrainingState::closeEpoch(std::optional<double> validation) {
    m_current.values[Validation] = static_cast<float>(validation.value_or(0));
    m_current.values[IsValidated] = validation ? 1 : 0;
    m_epochs.append(std::exchange(m_current, noSums()));
}

std::vector<EpochRecord> TrainingState::epochs() const {
    std::vector<EpochRecord> records(m_epochs.rows());
    for (std::size_t epoch = 0; epoch < records.size(); ++epoch) {
        const auto sums = m_epochs.row(epoch);
        const auto meanAt = [&](std::size_t column) {
            return sums[column + 1] > 0 ? std::optional<double>(sums[column] / sums[column + 1])
                                        : std::nullopt;
        };
        records[epoch] = {sums[OwnLosses] / sums[Steps],
                          sums[PluginLosses] / sums[Steps],
                          {},
                          meanAt(Validation),
                          sums[Seconds]};
        for (std::size_t index = 0; index < kComponents.size(); ++index) {
            records[epoch].componentLosses[index] = meanAt(FirstComponent + 2 * index);
        }
    }
    return records;
}

} // namespace paralens
