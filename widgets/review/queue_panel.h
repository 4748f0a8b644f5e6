#pragma once

#include "widgets/review/queue_model.h"

#include <QFrame>

class QButtonGroup;
class QComboBox;
class QLineEdit;
class QTableView;

namespace paralens {

/// The four queues, the search, and the list.
class QueuePanel : public QFrame {
    Q_OBJECT

public:
    QueuePanel(ReviewSession& session, QueueModel& model, QWidget* parent = nullptr);

    void focusSearch();

private:
    void applyFilter();
    void showFilter();
    void showCounts();
    void showCurrent();

    ReviewSession& m_session;
    QueueModel& m_model;
    QButtonGroup* m_queues;
    QLineEdit* m_search;
    QComboBox* m_kind;
    QTableView* m_list;
};

} // namespace paralens
