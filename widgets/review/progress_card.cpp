#include "widgets/review/progress_card.h"

#include "widgets/review/review_words.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

#include <cmath>

namespace paralens {

ProgressCard::ProgressCard(const ReviewSession& session, const QueueModel& queue, QWidget* parent)
    : Card(tr("Progress"), parent),
      m_session(session),
      m_queue(queue),
      m_count(theme::makeLabel({}, "headline")),
      m_bar(new QProgressBar),
      m_verdicts(theme::makeLabel({}, "muted")),
      m_pace(theme::makeLabel({}, "muted")) {
    m_count->setObjectName("progress");
    m_pace->setObjectName("pace");
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Items decided"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_count, m_bar, m_verdicts, m_pace}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        body()->addWidget(part);
    }
    connect(&queue, &QueueModel::currentChanged, this, &ProgressCard::refresh);
    connect(&session, &ReviewSession::changed, this, &ProgressCard::refresh);
}

void ProgressCard::refresh() {
    const bool showsSkipped = m_queue.filter().queue == Queue::Skipped;
    const Queue queue = showsSkipped ? Queue::Main : m_queue.filter().queue;
    const QueueTally& tally = m_session.tally();
    const auto count = [&](Station station) { return ReviewWords::number(tally.count(queue, station)); };
    m_count->setText(
        (queue == Queue::Disputes ? tr("%1 of %2 settled")
         : queue == Queue::Audit  ? tr("%1 of %2 audited")
                                  : tr("%1 of %2 decided"))
            .arg(ReviewWords::number(tally.decided(queue)), ReviewWords::number(tally.total(queue))));
    m_bar->setMaximum(std::max(1, tally.total(queue)));
    m_bar->setValue(tally.decided(queue));
    m_bar->update(); // by itself it repaints only in coarse steps
    m_verdicts->setText(
        tr("%1 accepted, %2 rejected, %3 skipped")
            .arg(count(Station::Accepted), count(Station::Rejected), count(Station::Skipped)));
    m_pace->setText(paceFor(tally.total(queue) - tally.decided(queue)));
    showContent(QString::fromStdString(m_session.reviewer()));
}

QString ProgressCard::paceFor(int itemsLeft) const {
    const std::optional<double> seconds = m_session.ledger().secondsPerAction(m_session.reviewer());
    if (!seconds) {
        return tr("Your pace shows after five decisions");
    }
    QString pace = tr("%1 s an item").arg(QLocale().toString(*seconds, 'f', 1));
    const auto minutes = static_cast<int>(std::ceil(*seconds * itemsLeft / 60));
    return itemsLeft == 0 ? pace
           : minutes < 90 ? tr("%1, about %2 min left").arg(pace).arg(minutes)
                          : tr("%1, about %2 h left").arg(pace, QLocale().toString(minutes / 60.0, 'f', 1));
}

} // namespace paralens
