#pragma once

#include "widgets/items/two_level_model.h"
#include "widgets/state/probe_state.h"

namespace paralens {

/// A stretch of a variant's text in a word diff.
struct DiffRun {
    enum class Kind { Same, Added, Removed };
    QString text;
    Kind kind = Kind::Same;
    bool operator==(const DiffRun&) const = default;
};

/// `after`, with its new words marked and, if `showsRemoved`, the words of `before` that they replaced.
std::vector<DiffRun> diffRuns(const std::string& before, const std::string& after, bool showsRemoved);

/// The variants in four groups: positives with the original, negatives, negatives in other forms, and
/// rejected.
class VariantModel : public TwoLevelModel {
    Q_OBJECT

public:
    enum Group { Positives, Negatives, OtherForms, Rejected, GroupCount };

    explicit VariantModel(const ProbeState& state, QObject* parent = nullptr);

    std::vector<DiffRun> diffOf(int variant) const;

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void rebuild();
    QString noteOf(int variant) const;
    QString detailsOf(int variant) const;

    const ProbeState& m_state;
};

} // namespace paralens
