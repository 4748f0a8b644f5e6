#pragma once

#include "widgets/review/queue_model.h"
#include "widgets/style/card.h"

namespace paralens {

/// The original, the text under review with its diff, and the question.
class ItemCard : public Card {
    Q_OBJECT

public:
    ItemCard(const ReviewSession& session, const QueueModel& queue, QWidget* parent = nullptr);

private:
    void refresh();
    QString whereabouts(const Query& query) const;
    QString remarksOn(const Ledger::Entry& entry) const;
    QString whyEmpty() const;

    const ReviewSession& m_session;
    const QueueModel& m_queue;
    QLabel* m_original;
    QLabel* m_kind;
    QLabel* m_text;
    QLabel* m_question;
    QLabel* m_remarks;
};

} // namespace paralens
