#include "widgets/review/decider.h"

#include "domain/text.h"
#include "widgets/dialogs/prompt_dialog.h"
#include "widgets/review/bulk_dialog.h"
#include "widgets/review/review_words.h"
#include "widgets/state/probe_state.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace paralens {

Decider::Decider(ReviewSession& session, QueueModel& queue, QWidget* window)
    : QObject(window), m_session(session), m_queue(queue), m_window(window) {}

ReviewAction Decider::newAction() const {
    return {
        m_session.ledger(), m_session.reviewer(),
        m_queue.filter().queue == Queue::Disputes ? ReviewAction::Role::Ruling : ReviewAction::Role::Vote};
}

void Decider::decide(Verdict verdict, Reason reason) {
    if (const Ledger::Entry* entry = ready()) {
        decideOn(entry->item, verdict, reason, {});
    }
}

void Decider::decideOn(const ReviewItem& item, Verdict verdict, Reason reason, const std::string& note) {
    ReviewAction action = newAction();
    action.decide(item.id(), verdict, reason, note);
    const QString summary =
        tr("Saved as %1: %2")
            .arg(ReviewWords::of(action.change().decisions.front()), QString::fromStdString(item.text));
    m_session.record(action.change(), [this, summary, id = item.id()] {
        m_queue.advanceFrom(id);
        Q_EMIT saved(summary);
    });
}

void Decider::write(const ReviewItem& item, const QString& summary) {
    ReviewAction action = newAction();
    action.write(item);
    m_session.record(action.change(), [this, item, summary] {
        if (item.replaces != 0) {
            m_queue.advanceFrom(item.replaces);
        } else {
            m_queue.select(m_queue.currentRow());
        }
        Q_EMIT saved(summary.arg(QString::fromStdString(item.text)));
    });
}

void Decider::relabel() {
    if (const Ledger::Entry* entry = ready()) {
        write(relabelled(entry->item), entry->item.kind == ItemKind::Positive
                                           ? tr("Saved as a negative: %1")
                                           : tr("Saved as a positive: %1"));
    }
}

void Decider::undo() {
    if (m_session.isSaving()) {
        return;
    }
    ReviewChange change = undoOf(m_session.ledger(), m_session.reviewer());
    if (change.decisions.empty()) {
        Q_EMIT saved(tr("There is nothing to undo."));
        return;
    }
    // They are in the ledger's order, so the first of an edit is the text that it replaced.
    const Decision first = change.decisions.front();
    const std::size_t count = change.decisions.size();
    m_session.record(std::move(change), [this, first, count] {
        const Ledger::Entry& entry = *m_session.ledger().find(first.itemId);
        if (entry.isLive()) {
            m_queue.reveal(entry.id, first.isRuling);
        }
        const bool wasRewritten = first.reason == Reason::Edited || first.reason == Reason::Relabelled;
        Q_EMIT saved(count == 1 || wasRewritten
                         ? tr("Undone: %1").arg(QString::fromStdString(entry.item.text))
                         : tr("Undone: %1 decisions").arg(ReviewWords::number(count)));
    });
}

void Decider::rejectWithNote() {
    if (const Ledger::Entry* entry = ready()) {
        auto* dialog = new PromptDialog(tr("Reject for another reason"), tr("Reject"), m_window);
        dialog->addHelp(QString::fromStdString(entry->item.text));
        QLineEdit* note = dialog->addLine(tr("Reason"), tr("In your own words (optional)"));
        dialog->ask([this, note, item = entry->item] {
            decideOn(item, Verdict::Reject, Reason::Other, typedIn(note));
        });
    }
}

void Decider::edit() {
    const Ledger::Entry* entry = ready();
    if (entry == nullptr) {
        return;
    }
    auto* dialog = new PromptDialog(tr("Edit"), tr("Save and accept"), m_window);
    dialog->addHelp(
        tr("Original: %1").arg(QString::fromStdString(m_session.state().queryOf(entry->item).text)));
    QLineEdit* text = dialog->addLine(ReviewWords::of(entry->item.kind), {});
    text->setText(QString::fromStdString(entry->item.text));
    dialog->addHelp(
        tr("This makes a new version. The critics run again, and no vote on the old one carries over."));
    const auto version = [text, item = entry->item] { return editedTo(item, typedIn(text)); };
    dialog->ask([this, version] { write(version(), tr("Saved as a new version: %1")); },
                [this, version] { return m_session.state().problemWith(version()).empty(); });
    text->setFocus(Qt::OtherFocusReason);
}

void Decider::writeNew() {
    const Ledger::Entry* entry = ready();
    if (entry == nullptr) {
        return;
    }
    const Query& query = m_session.state().queryOf(entry->item);
    auto* dialog = new PromptDialog(tr("Write a new one"), tr("Save and accept"), m_window);
    dialog->addHelp(tr("Original: %1").arg(QString::fromStdString(query.text)));
    QLineEdit* text = dialog->addLine(tr("Text"), {});
    QComboBox* kind = dialog->addChoice(
        tr("Kind"),
        {{tr("Positive: it means the same"), {}},
         {query.isQuestion() ? tr("Negative: a wrong answer") : tr("Negative: it is false of the clip"), {}},
         {tr("Attribute: it can be seen in the clip"), {}}});
    QComboBox* component = dialog->addChoice(tr("It changes the"), {});
    for (const Component each : kComponents) {
        component->addItem(ProbeState::componentName(each));
    }
    QComboBox* owner = dialog->addChoice(tr("It is part of"), {{tr("the whole scene"), {}}});
    for (const std::string& word : lowerWords(query.text)) {
        owner->addItem(QString::fromStdString(word), QString::fromStdString(word));
    }
    const auto showRows = [dialog, kind, component, owner] {
        dialog->form()->setRowVisible(component, kItemKinds.at(kind->currentIndex()) == ItemKind::Negative);
        dialog->form()->setRowVisible(owner, kItemKinds.at(kind->currentIndex()) == ItemKind::Attribute);
        dialog->revalidate();
    };
    kind->setCurrentIndex(static_cast<int>(entry->item.kind));
    owner->setCurrentIndex(std::max(0, owner->findData(QString::fromStdString(entry->item.basis))));
    connect(kind, &QComboBox::currentIndexChanged, dialog, showRows);
    showRows();
    const auto written = [text, kind, component, owner, id = query.id] {
        ReviewItem item{id, kItemKinds.at(kind->currentIndex()), typedIn(text)};
        item.component =
            item.kind == ItemKind::Negative ? kComponents.at(component->currentIndex()) : Component::None;
        item.basis = item.kind == ItemKind::Attribute ? chosenIn(owner) : "";
        return item;
    };
    dialog->ask([this, written] { write(written(), tr("Saved as a new item: %1")); },
                [this, written] { return m_session.state().problemWith(written()).empty(); });
}

void Decider::decideInBulk() {
    if (ready() == nullptr) {
        return;
    }
    auto* dialog = new BulkDialog(m_session, m_queue, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        ReviewAction action = newAction();
        const std::vector<std::int64_t> ids = dialog->itemIds();
        for (const std::int64_t id : ids) {
            action.decide(id, dialog->verdict(), dialog->reason());
        }
        const QString summary =
            tr("Saved as %1: %2 in all, which one undo takes back")
                .arg(ReviewWords::of(action.change().decisions.front()), ReviewWords::number(ids.size()));
        m_session.record(action.change(), [this, summary, first = ids.front()] {
            m_queue.advanceFrom(first);
            Q_EMIT saved(summary);
        });
    });
    dialog->open();
}

} // namespace paralens
