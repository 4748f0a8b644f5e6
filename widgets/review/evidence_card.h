#pragma once

#include "widgets/review/queue_model.h"
#include "widgets/style/card.h"

class QPlainTextEdit;

namespace paralens {

/// What could sway a reviewer: others' votes, the critics' verdict and the generator. It is hidden until they
/// ask, or take up the disputes.
class EvidenceCard : public Card {
    Q_OBJECT

public:
    EvidenceCard(const ReviewSession& session, const QueueModel& queue, QWidget* parent = nullptr);

    QAction* revealAction() const { return m_reveal; }

private:
    void refresh();

    const ReviewSession& m_session;
    const QueueModel& m_queue;
    QAction* m_reveal;
    QPlainTextEdit* m_lines;
};

} // namespace paralens
