#pragma once

#include "widgets/review/queue_model.h"
#include "widgets/style/card.h"

class QProgressBar;

namespace paralens {

/// How far the reviewer is through the queue, and how long the rest will take at their pace.
class ProgressCard : public Card {
    Q_OBJECT

public:
    ProgressCard(const ReviewSession& session, const QueueModel& queue, QWidget* parent = nullptr);

private:
    void refresh();
    QString paceFor(int itemsLeft) const;

    const ReviewSession& m_session;
    const QueueModel& m_queue;
    QLabel* m_count;
    QProgressBar* m_bar;
    QLabel* m_verdicts;
    QLabel* m_pace;
};

} // namespace paralens
