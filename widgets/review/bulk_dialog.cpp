#include "widgets/review/bulk_dialog.h"

#include "widgets/review/review_words.h"
#include "widgets/style/theme.h"
#include "widgets/views/plain_table.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace paralens {
namespace {

constexpr int kBulkVerdictRole = Qt::UserRole;
constexpr int kBulkReasonRole = Qt::UserRole + 1;

} // namespace

BulkDialog::BulkDialog(const ReviewSession& session, const QueueModel& queue, QWidget* parent)
    : FormDialog(tr("Decide in bulk"), tr("Apply"), parent),
      m_queue(queue),
      m_queryId(queue.current()->item.queryId),
      m_preview(session),
      m_scope(addChoice(tr("Undecided items"),
                        {{tr("Of this original"), {}}, {tr("Of the whole list, as it is filtered"), {}}})),
      m_generator(addChoice(tr("Generator"), {{tr("Any"), {}}})),
      m_verdict(addChoice(tr("Verdict"), {})),
      m_count(theme::makeLabel({}, "muted")) {
    std::set<std::string> generators;
    for (int row = 0; row < queue.rowCount(); ++row) {
        generators.insert(queue.entryAt(row).item.generator);
    }
    for (const std::string& name : generators) {
        m_generator->addItem(QString::fromStdString(name), QString::fromStdString(name));
    }
    const auto offer = [this](const QString& text, Verdict offered, Reason why) {
        m_verdict->addItem(text, static_cast<int>(offered));
        m_verdict->setItemData(m_verdict->count() - 1, static_cast<int>(why), kBulkReasonRole);
    };
    offer(tr("Accept"), Verdict::Accept, Reason::None);
    if (queue.filter().queue != Queue::Disputes) {
        offer(tr("Skip"), Verdict::Skip, Reason::None);
    }
    for (int value = 1; value <= static_cast<int>(Reason::Other); ++value) {
        const auto why = static_cast<Reason>(value);
        offer(tr("Reject: %1").arg(ReviewWords::of(why).toLower()), Verdict::Reject, why);
    }
    QTableView* table = plainTable(&m_preview, tr("Preview"));
    table->setFixedHeight(300);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table->horizontalHeader()->resizeSection(BulkModel::Text, 370);
    table->horizontalHeader()->resizeSection(BulkModel::Kind, 76);
    table->horizontalHeader()->setStretchLastSection(true);
    form()->addRow(table);
    form()->addRow(m_count);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &BulkDialog::fillPreview);
    connect(m_generator, &QComboBox::currentIndexChanged, this, &BulkDialog::fillPreview);
    connect(&m_preview, &BulkModel::dataChanged, this, &BulkDialog::showCount);
    fillPreview();
}

Verdict BulkDialog::verdict() const {
    return static_cast<Verdict>(m_verdict->currentData(kBulkVerdictRole).toInt());
}

Reason BulkDialog::reason() const {
    return static_cast<Reason>(m_verdict->currentData(kBulkReasonRole).toInt());
}

void BulkDialog::fillPreview() {
    const bool takesAnyQuery = m_scope->currentIndex() > 0;
    const bool takesAnyGenerator = m_generator->currentIndex() == 0;
    const std::string generator = chosenIn(m_generator);
    std::vector<std::int64_t> ids;
    for (int row = 0; row < m_queue.rowCount(); ++row) {
        if (const Ledger::Entry& entry = m_queue.entryAt(row);
            (takesAnyQuery || entry.item.queryId == m_queryId) &&
            (takesAnyGenerator || entry.item.generator == generator) &&
            m_queue.stationAt(row) == Station::Open) {
            ids.push_back(entry.id);
        }
    }
    m_preview.setItems(std::move(ids));
    showCount();
}

void BulkDialog::showCount() {
    m_count->setText(tr("Ticked: %1. Space takes a tick off. One undo takes them all back.")
                         .arg(ReviewWords::number(m_preview.tickedCount())));
    revalidate();
}

} // namespace paralens
