#pragma once

#include "widgets/style/card.h"
#include "widgets/views/table_view.h"

namespace paralens {

/// For a question: each model's share of each option, under each wording.
class AnswersView : public Card {
    Q_OBJECT

public:
    explicit AnswersView(ProbeState& state, QWidget* parent = nullptr);

private:
    void showResult();

    ProbeState& m_state;
    QLabel* m_options;
    TableView* m_table;
};

} // namespace paralens
