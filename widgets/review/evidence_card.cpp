#include "widgets/review/evidence_card.h"

#include "widgets/review/review_words.h"
#include "widgets/style/language.h"

#include <QAction>
#include <QBoxLayout>
#include <QPlainTextEdit>

namespace paralens {

EvidenceCard::EvidenceCard(const ReviewSession& session, const QueueModel& queue, QWidget* parent)
    : Card(tr("Votes and critics"), parent),
      m_session(session),
      m_queue(queue),
      m_reveal(new QAction(tr("&Votes and critics"), this)),
      m_lines(new QPlainTextEdit) {
    m_reveal->setCheckable(true);
    m_reveal->setShortcut(QKeySequence(tr("V")));
    addButton(m_reveal);
    m_lines->setReadOnly(true);
    m_lines->setFocusPolicy(Qt::TabFocus);
    m_lines->setObjectName("evidence");
    m_lines->setAccessibleName(tr("Votes and critics"));
    m_lines->document()->setDocumentMargin(0);
    body()->addWidget(m_lines);
    connect(m_reveal, &QAction::toggled, this, &EvidenceCard::refresh);
    connect(&queue, &QueueModel::currentChanged, this, &EvidenceCard::refresh);
    connect(&session, &ReviewSession::changed, this, &EvidenceCard::refresh);
}

void EvidenceCard::refresh() {
    m_reveal->setIconText(m_reveal->isChecked() ? tr("Hide") : tr("Show"));
    const Ledger::Entry* entry = m_queue.current();
    const bool isBlind = !m_reveal->isChecked() && m_queue.filter().queue != Queue::Disputes;
    if (isBlind || entry == nullptr) {
        m_lines->clear();
        showAdvice(isBlind ? tr("Hidden, so that you judge alone.\nPress %1 to see them.")
                                 .arg(m_reveal->shortcut().toString(QKeySequence::NativeText))
                           : tr("No item is selected."));
        return;
    }
    const Ballot ballot = entry->ballot();
    QStringList lines;
    for (const Decision* vote : ballot.votes) {
        lines += tr("%1: %2").arg(QString::fromStdString(vote->reviewer), ReviewWords::of(*vote));
    }
    lines.sort();
    if (ballot.ruling != nullptr) {
        lines += tr("Settled by %1: %2")
                     .arg(QString::fromStdString(ballot.ruling->reviewer), ReviewWords::of(*ballot.ruling));
    }
    if (lines.isEmpty()) {
        lines += m_session.workspace() ? tr("Nobody has voted on it.")
                                       : tr("A package holds no one else's votes.");
    }
    const ReviewItem& item = entry->item;
    lines += QString();
    lines += !item.isJudged           ? tr("Critics: have not seen it")
             : item.rejection.empty() ? tr("Critics: no objection")
                                      : tr("Critics: %1").arg(localised(item.rejection));
    lines += tr("Generator: %1").arg(QString::fromStdString(item.generator));
    m_lines->setPlainText(lines.join('\n'));
    showContent({});
}

} // namespace paralens
