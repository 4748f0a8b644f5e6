#include "widgets/review/queue_panel.h"

#include "widgets/review/review_words.h"
#include "widgets/views/plain_table.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>

namespace paralens {

QueuePanel::QueuePanel(ReviewSession& session, QueueModel& model, QWidget* parent)
    : QFrame(parent),
      m_session(session),
      m_model(model),
      m_queues(new QButtonGroup(this)),
      m_search(new QLineEdit),
      m_kind(new QComboBox),
      m_list(plainTable(&model, tr("Items"))) {
    setObjectName("card");
    setFocusProxy(m_list);
    auto* layout = new QVBoxLayout(this);
    auto* queues = new QGridLayout;
    layout->addLayout(queues);
    const std::array tips{tr("What the critics kept, and what people wrote"), tr("What you have skipped"),
                          tr("A sample of what the critics rejected"),
                          tr("Where reviewers differ. This shows their votes")};
    for (int index = 0; index < std::ssize(kQueues); ++index) {
        auto* button = new QPushButton;
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoDefault(true);
        button->setToolTip(tips[index]);
        button->setObjectName(QString("queue%1").arg(index));
        m_queues->addButton(button, index);
        queues->addWidget(button, index / 2, index % 2);
    }
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the items and their originals"));
    m_kind->setAccessibleName(tr("Kind"));
    m_kind->addItem(tr("All kinds"));
    for (const ItemKind kind : kItemKinds) {
        m_kind->addItem(ReviewWords::of(kind));
    }
    auto* filters = new QHBoxLayout;
    layout->addLayout(filters);
    filters->addWidget(m_search, 1);
    filters->addWidget(m_kind);
    layout->addWidget(m_list, 1);
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setDefaultSectionSize(20);
    m_list->horizontalHeader()->setStretchLastSection(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_queues, &QButtonGroup::idClicked, this, &QueuePanel::applyFilter);
    connect(m_search, &QLineEdit::textEdited, this, &QueuePanel::applyFilter);
    connect(m_kind, &QComboBox::activated, this, &QueuePanel::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(Qt::Key_Escape, m_search, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, [this] {
                m_search->clear();
                applyFilter();
                m_list->setFocus();
            });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() && selected.first().top() != m_model.currentRow()) {
                    m_model.select(selected.first().top());
                }
            });
    connect(&model, &QueueModel::currentChanged, this, &QueuePanel::showCurrent);
    connect(&model, &QueueModel::filterChanged, this, &QueuePanel::showFilter);
    connect(&session, &ReviewSession::changed, this, &QueuePanel::showCounts);
    connect(&session, &ReviewSession::reset, this, &QueuePanel::showCounts);
    showFilter();
}

void QueuePanel::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void QueuePanel::applyFilter() {
    const int kind = m_kind->currentIndex();
    m_model.setFilter({kQueues.at(m_queues->checkedId()),
                       kind > 0 ? std::optional(kItemKinds.at(kind - 1)) : std::nullopt,
                       m_search->text().toStdString()});
}

void QueuePanel::showFilter() {
    const QueueModel::Filter& filter = m_model.filter();
    m_queues->button(static_cast<int>(filter.queue))->setChecked(true);
    m_kind->setCurrentIndex(filter.kind ? static_cast<int>(*filter.kind) + 1 : 0);
    if (m_search->text().toStdString() != filter.text) {
        m_search->setText(QString::fromStdString(filter.text));
    }
    showCounts();
}

void QueuePanel::showCounts() {
    for (const Queue queue : kQueues) {
        // A count of disputes that rose with a vote would give the other vote away.
        const bool isHidden = queue == Queue::Disputes && m_model.filter().queue != queue;
        QAbstractButton* button = m_queues->button(static_cast<int>(queue));
        button->setText(
            isHidden ? ReviewWords::of(queue)
                     : tr("%1 · %2").arg(ReviewWords::of(queue),
                                         ReviewWords::number(m_session.tally().count(queue, Station::Open))));
    }
}

void QueuePanel::showCurrent() {
    const int row = m_model.currentRow();
    if (row < 0) {
        m_list->clearSelection();
        return;
    }
    m_list->setCurrentIndex(m_model.index(row, QueueModel::Text));
    // A few of the coming items stay in sight.
    m_list->scrollTo(m_model.index(std::min(row + 4, m_model.rowCount() - 1), QueueModel::Text));
    m_list->scrollTo(m_list->currentIndex());
}

} // namespace paralens
