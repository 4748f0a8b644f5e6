#pragma once

#include "widgets/items/variant_model.h"
#include "widgets/style/card.h"

class QTreeView;

namespace paralens {

class VariantsView : public Card {
    Q_OBJECT

public:
    explicit VariantsView(ProbeState& state, QWidget* parent = nullptr);

private:
    void showResult();
    void showSelection();

    ProbeState& m_state;
    VariantModel m_model;
    QTreeView* m_tree;
};

} // namespace paralens
