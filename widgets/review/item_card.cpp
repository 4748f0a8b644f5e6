#include "widgets/review/item_card.h"

#include "widgets/items/variant_model.h"
#include "widgets/review/review_words.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

namespace paralens {
namespace {

QString tintedHtml(const QString& text, const QColor& colour, const char* style = "") {
    return QString("<span style='color:%1;%2'>%3</span>").arg(colour.name(), style, text.toHtmlEscaped());
}

QString diffHtml(const ReviewItem& item, const Query& query) {
    if (item.kind == ItemKind::Attribute) {
        return QString::fromStdString(item.text).toHtmlEscaped();
    }
    const bool isNegative = item.kind == ItemKind::Negative;
    const std::string before = isNegative && query.isQuestion() ? query.rightAnswer()
                               : item.basis.empty()             ? query.text
                                                                : item.basis;
    QString html;
    for (const DiffRun& run : diffRuns(before, item.text, isNegative || item.step == Step::Word)) {
        html += run.kind == DiffRun::Kind::Added
                    ? tintedHtml(run.text, ReviewWords::colourOf(item.kind), "text-decoration:underline")
                : run.kind == DiffRun::Kind::Removed
                    ? tintedHtml(run.text, theme::colours().muted, "text-decoration:line-through")
                    : run.text.toHtmlEscaped();
    }
    return html;
}

} // namespace

ItemCard::ItemCard(const ReviewSession& session, const QueueModel& queue, QWidget* parent)
    : Card(tr("Item"), parent),
      m_session(session),
      m_queue(queue),
      m_original(theme::makeLabel({}, "sentence")),
      m_kind(theme::makeLabel({}, "title")),
      m_text(theme::makeLabel({}, "sentence")),
      m_question(theme::makeLabel({}, "headline")),
      m_remarks(theme::makeLabel({}, "muted")) {
    m_text->setTextFormat(Qt::RichText);
    m_kind->setTextFormat(Qt::RichText);
    m_kind->setMinimumWidth(74);
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setVerticalSpacing(10);
    grid->setColumnStretch(1, 1);
    grid->addWidget(theme::makeLabel(tr("Original"), "muted"), 0, 0);
    grid->addWidget(m_kind, 1, 0);
    for (int row = 0; const auto& [label, name] : {std::pair{m_original, "original"},
                                                   {m_text, "text"},
                                                   {m_question, "question"},
                                                   {m_remarks, "remarks"}}) {
        label->setObjectName(name);
        label->setWordWrap(true);
        grid->addWidget(label, row++, 1);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("The item and its question"));
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::TabFocus);
    content->setAutoFillBackground(false);
    body()->addWidget(scroll);
    connect(&queue, &QueueModel::currentChanged, this, &ItemCard::refresh);
    connect(&session, &ReviewSession::changed, this, &ItemCard::refresh);
    theme::onChange(this, [this] {
        if (m_session.isLoaded()) {
            refresh();
        }
    });
}

void ItemCard::refresh() {
    const Ledger::Entry* entry = m_queue.current();
    if (entry == nullptr) {
        showAdvice(whyEmpty());
        return;
    }
    const ReviewItem& item = entry->item;
    const Query& query = m_session.state().queryOf(item);
    const QString original = QString::fromStdString(query.text);
    m_original->setText(
        query.rightAnswer().empty()
            ? original
            : tr("%1\nRight answer: %2").arg(original, QString::fromStdString(query.rightAnswer())));
    m_kind->setText(tintedHtml(ReviewWords::of(item.kind), ReviewWords::colourOf(item.kind)));
    m_text->setText(diffHtml(item, query));
    m_text->setAccessibleName(QString::fromStdString(item.text));
    m_question->setText(ReviewWords::questionOn(item, query));
    m_remarks->setText(remarksOn(*entry));
    showContent(tr("%1 of %2 · %3")
                    .arg(ReviewWords::number(m_queue.currentRow() + 1),
                         ReviewWords::number(m_queue.rowCount()), whereabouts(query)));
}

QString ItemCard::whereabouts(const Query& query) const {
    const Video& video = *m_session.state().corpus.videoWithId(query.videoId);
    const QString name = QString::fromStdString(video.name());
    if (!video.hasFile()) {
        return tr("there is no video: judge by the original alone, or skip");
    }
    if (!query.span) {
        return tr("the whole clip loops");
    }
    return tr("the true span loops: %1 to %2 s of %3")
        .arg(QString::number(query.span->startSeconds, 'f', 1),
             QString::number(query.span->endSeconds, 'f', 1), name);
}

QString ItemCard::remarksOn(const Ledger::Entry& entry) const {
    const Ballot ballot = entry.ballot();
    const Decision* own = ballot.voteOf(m_session.reviewer());
    QStringList remarks;
    if (m_queue.filter().queue == Queue::Disputes) {
        remarks += tr("Your verdict here settles the dispute. The votes are kept.");
    } else if (own != nullptr) {
        remarks += tr("Your vote: %1. A new one replaces it.").arg(ReviewWords::of(*own));
    }
    if (const Ledger::Entry* earlier = m_session.ledger().find(entry.item.replaces);
        earlier != nullptr && own != nullptr) {
        remarks += earlier->item.kind != entry.item.kind
                       ? tr("It was relabelled.")
                       : tr("It is a new version of “%1”").arg(QString::fromStdString(earlier->item.text));
    }
    if (entry.awaitsCritics()) {
        remarks += m_session.workspace() ? tr("It waits for the critics.")
                                         : tr("The critics will see it once your votes are merged.");
    } else if (entry.item.origin == Origin::Reviewer && own != nullptr) {
        remarks += entry.item.rejection.empty()
                       ? tr("The critics pass it.")
                       : tr("The critics object: %1.").arg(localised(entry.item.rejection));
    }
    return remarks.join(' ');
}

QString ItemCard::whyEmpty() const {
    const QueueModel::Filter& filter = m_queue.filter();
    if (m_session.ledger().entries().empty()) {
        return tr("Nothing is up for review yet. Choose File > Add variants to the queue.");
    }
    if (filter != QueueModel::Filter{filter.queue}) {
        return m_queue.rowCount() == 0
                   ? tr("No item matches the search and the kind.")
                   : tr("No item that matches the search and the kind is left to decide.");
    }
    QStringList lines{filter.queue == Queue::Disputes ? tr("No dispute is open.")
                                                      : tr("Nothing is left to decide here. All is saved.")};
    for (const Queue queue : {Queue::Main, Queue::Skipped, Queue::Audit}) {
        if (const int open = m_session.tally().count(queue, Station::Open); open > 0) {
            lines += tr("Left under %1: %2").arg(ReviewWords::of(queue), ReviewWords::number(open));
        }
    }
    lines += m_session.workspace() ? tr("View > Agreement sums up the votes.")
                                   : tr("File > Export votes makes the file to send back.");
    return lines.join('\n');
}

} // namespace paralens
