#pragma once

#include "widgets/dialogs/form_dialog.h"
#include "widgets/review/bulk_model.h"
#include "widgets/review/queue_model.h"

class QLabel;

namespace paralens {

/// Picks one verdict for many undecided items of the list, and shows exactly which they are.
class BulkDialog : public FormDialog {
    Q_OBJECT

public:
    BulkDialog(const ReviewSession& session, const QueueModel& queue, QWidget* parent);

    std::vector<std::int64_t> itemIds() const { return m_preview.ticked(); }
    Verdict verdict() const;
    Reason reason() const;

private:
    bool isComplete() const override { return m_preview.tickedCount() > 0; }
    void fillPreview();
    void showCount();

    const QueueModel& m_queue;
    std::string m_queryId;
    BulkModel m_preview;
    QComboBox* m_scope;
    QComboBox* m_generator;
    QComboBox* m_verdict;
    QLabel* m_count;
};

} // namespace paralens
