#pragma once

#include "domain/epoch_record.h"
#include "models/plugin/plugin_loss.h"

namespace paralens {

/// Where a training stands, apart from the model. It is all matrices, so that one file holds it with the
/// model's own, exactly.
class TrainingState {
public:
    TrainingState();
    /// Also puts `model` back as it was. Throws if the matrices are not those of `saved`.
    TrainingState(const NamedMatrices& matrices, BaseModel& model);
    NamedMatrices saved(BaseModel& model) const;

    /// In the epoch that is under way.
    int stepsTaken() const;
    void addStep(double loss, double pluginLoss, std::span<const ComponentLoss> losses, double seconds);
    void closeEpoch(std::optional<double> validation);
    std::vector<EpochRecord> epochs() const;
    int epochCount() const { return static_cast<int>(m_epochs.rows()); }

    NamedMatrices average; ///< of the weights at the epochs' ends
    NamedMatrices best;    ///< the weights of the best epoch so far

private:
    Matrix m_epochs; ///< sums, a row for each closed epoch
    Matrix m_current;
};

} // namespace paralens
