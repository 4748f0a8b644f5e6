#pragma once

#include "review/review_action.h"
#include "widgets/review/queue_model.h"

namespace paralens {

/// Turns what the reviewer says of the current item into a decision, and moves on once that is saved.
class Decider : public QObject {
    Q_OBJECT

public:
    Decider(ReviewSession& session, QueueModel& queue, QWidget* window);

    void decide(Verdict verdict, Reason reason = Reason::None);
    void relabel();
    void undo();
    // These ask first.
    void rejectWithNote();
    void edit();
    void writeNew();
    void decideInBulk();

Q_SIGNALS:
    void saved(const QString& summary);

private:
    /// Null while a decision is being saved: the next key is meant for an item that has not been seen.
    const Ledger::Entry* ready() const { return m_session.isSaving() ? nullptr : m_queue.current(); }
    ReviewAction newAction() const;
    void decideOn(const ReviewItem& item, Verdict verdict, Reason reason, const std::string& note);
    void write(const ReviewItem& item, const QString& summary);

    ReviewSession& m_session;
    QueueModel& m_queue;
    QWidget* m_window;
};

} // namespace paralens
