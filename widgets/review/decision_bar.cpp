#include "widgets/review/decision_bar.h"

#include "widgets/review/review_words.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace paralens {
namespace {

constexpr std::size_t kMostReasons = 5;

/// Follows an action, and shows its key as a key cap.
class KeyButton : public QPushButton {
public:
    KeyButton(QAction* action, bool isPrimary) : m_action(action) {
        setProperty("keyed", true);
        setProperty("primary", isPrimary);
        setFocusPolicy(Qt::TabFocus);
        setAutoDefault(true); // so that Enter presses it; Space belongs to the player
        connect(this, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::changed, this, &KeyButton::follow);
    }

    void follow() {
        setText(m_action->text());
        setAccessibleDescription(m_action->shortcut().toString(QKeySequence::NativeText));
        setEnabled(m_action->isEnabled());
        setVisible(m_action->isVisible());
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(property("primary").toBool() && isEnabled() ? theme::colours().window
                                                                   : theme::colours().muted);
        painter.setFont(theme::smallFont(QFont::Bold));
        const QRectF cap(7.5, (height() - 17) / 2.0, 17, 17);
        painter.drawRoundedRect(cap, 4, 4);
        painter.drawText(cap, Qt::AlignCenter, accessibleDescription());
    }

private:
    QAction* m_action;
};

} // namespace

DecisionBar::DecisionBar(const ReviewSession& session, const QueueModel& queue, Decider& decider, QMenu& menu,
                         QWidget* parent)
    : QWidget(parent), m_session(session), m_queue(queue), m_menu(menu) {
    auto* layout = new QVBoxLayout(this);
    auto* verdicts = new QHBoxLayout;
    auto* tools = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->addLayout(verdicts);
    layout->addLayout(tools);

    m_onItem.push_back(
        offer(verdicts, tr("Yes, accept"), tr("A"), [&decider] { decider.decide(Verdict::Accept); }, true));
    verdicts->addSpacing(8);
    verdicts->addWidget(theme::makeLabel(tr("No:"), "muted"));
    menu.addSeparator();
    m_reasons.reserve(kMostReasons);
    for (std::size_t index = 0; index < kMostReasons; ++index) {
        m_reasons.push_back(offer(verdicts, {}, QString::number(index + 1), [&decider, &queue, index] {
            decider.decide(Verdict::Reject, reasonsFor(queue.current()->item.kind).at(index));
        }));
    }
    m_onItem.push_back(offer(verdicts, tr("Other…"), tr("R"), [&decider] { decider.rejectWithNote(); }));
    verdicts->addStretch();
    menu.addSeparator();
    m_skip = offer(tools, tr("Skip"), tr("S"), [&decider] { decider.decide(Verdict::Skip); });
    m_onItem.push_back(offer(tools, tr("Edit…"), tr("E"), [&decider] { decider.edit(); }));
    m_relabel = offer(tools, {}, tr("L"), [&decider] { decider.relabel(); });
    m_onItem.push_back(offer(tools, tr("Write new…"), tr("N"), [&decider] { decider.writeNew(); }));
    m_onItem.push_back(offer(tools, tr("In bulk…"), tr("B"), [&decider] { decider.decideInBulk(); }));
    tools->addStretch();
    menu.addSeparator();
    QAction* undo = offer(tools, tr("Undo"), tr("Z"), [&decider] { decider.undo(); });
    undo->setShortcuts({undo->shortcut(), QKeySequence(QKeySequence::Undo)});
    connect(&queue, &QueueModel::currentChanged, this, &DecisionBar::refresh);
    refresh();
}

QAction* DecisionBar::offer(QHBoxLayout* row, const QString& text, const QString& key,
                            const std::function<void()>& act, bool isPrimary) {
    QAction* action = m_menu.addAction(text, QKeySequence(key), this, act);
    action->setAutoRepeat(false); // a held key must not decide what nobody has read
    auto* button = new KeyButton(action, isPrimary);
    row->addWidget(button);
    button->follow();
    return action;
}

void DecisionBar::refresh() {
    const Ledger::Entry* entry = m_queue.current();
    const ItemKind kind = entry != nullptr ? entry->item.kind : ItemKind::Positive;
    const std::vector<Reason> reasons = reasonsFor(kind);
    for (std::size_t index = 0; index < m_reasons.size(); ++index) {
        m_reasons[index]->setVisible(index < reasons.size());
        m_reasons[index]->setEnabled(entry != nullptr && index < reasons.size());
        m_reasons[index]->setText(ReviewWords::of(index < reasons.size() ? reasons[index] : Reason::None));
    }
    for (QAction* action : m_onItem) {
        action->setEnabled(entry != nullptr);
    }
    m_skip->setEnabled(entry != nullptr && m_queue.filter().queue != Queue::Disputes);
    m_relabel->setEnabled(entry != nullptr && m_session.state().canRelabel(entry->item));
    m_relabel->setText(kind == ItemKind::Negative ? tr("Relabel as positive") : tr("Relabel as negative"));
}

} // namespace paralens
