#pragma once

#include "widgets/style/card.h"
#include "widgets/views/table_view.h"

namespace paralens {

class AttributeView : public Card {
    Q_OBJECT

public:
    explicit AttributeView(ProbeState& state, QWidget* parent = nullptr);

private:
    void showResult();

    ProbeState& m_state;
    TableView* m_table;
};

} // namespace paralens
