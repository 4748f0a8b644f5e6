#pragma once

#include "widgets/review/decider.h"

#include <QWidget>

class QHBoxLayout;
class QMenu;

namespace paralens {

/// Each thing that can be said of an item: a button that shows its key, and an entry in the menu.
class DecisionBar : public QWidget {
    Q_OBJECT

public:
    DecisionBar(const ReviewSession& session, const QueueModel& queue, Decider& decider, QMenu& menu,
                QWidget* parent = nullptr);

private:
    QAction* offer(QHBoxLayout* row, const QString& text, const QString& key,
                   const std::function<void()>& act, bool isPrimary = false);
    void refresh();

    const ReviewSession& m_session;
    const QueueModel& m_queue;
    QMenu& m_menu;
    std::vector<QAction*> m_onItem;
    std::vector<QAction*> m_reasons;
    QAction* m_skip = nullptr;
    QAction* m_relabel = nullptr;
};

} // namespace paralens
