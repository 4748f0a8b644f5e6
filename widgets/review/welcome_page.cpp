#include "widgets/review/welcome_page.h"

#include "widgets/review/review_words.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStyle>

namespace paralens {

WelcomePage::WelcomePage(ReviewSession& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_summary(theme::makeLabel({}, "muted")),
      m_guidelines(new QPlainTextEdit),
      m_edit(new QPushButton(tr("Edit the guidelines"))),
      m_name(new QLineEdit),
      m_start(new QPushButton(tr("Start"))) {
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setFixedWidth(760);
    card->setMaximumHeight(500);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(28, 24, 28, 24);
    column->setSpacing(12);
    column->addWidget(theme::makeLabel(tr("Guidelines for review"), "heading"));
    column->addWidget(m_summary);
    column->addWidget(m_guidelines, 1);
    QLabel* keys = theme::makeLabel(tr("One key decides an item, and each button shows its key. Every "
                                       "decision is saved at once, so you can "
                                       "stop at any moment. F1 brings this page back."),
                                    "muted");
    keys->setWordWrap(true);
    m_summary->setWordWrap(true);
    column->addWidget(keys);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    QLabel* label = theme::makeLabel(tr("Your name"));
    label->setBuddy(m_name);
    row->addWidget(label);
    row->addWidget(m_name, 1);
    row->addWidget(m_start);
    row->addSpacing(24);
    row->addWidget(m_edit);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addWidget(card);

    m_guidelines->setObjectName("guidelines");
    m_guidelines->setAccessibleName(tr("Guidelines"));
    m_guidelines->setTabChangesFocus(true);
    m_guidelines->document()->setDocumentMargin(0);
    m_name->setAccessibleName(tr("Your name"));
    m_name->setPlaceholderText(tr("It is stored with your votes"));
    m_name->setMaxLength(100);
    m_start->setProperty("primary", true);
    m_start->setAutoDefault(true);
    m_start->setEnabled(false);
    connect(m_name, &QLineEdit::textChanged, this,
            [this](const QString& name) { m_start->setEnabled(!name.simplified().isEmpty()); });
    connect(m_name, &QLineEdit::returnPressed, m_start, &QPushButton::click);
    connect(m_start, &QPushButton::clicked, this, &WelcomePage::start);
    connect(m_edit, &QPushButton::clicked, this, [this] { setEditable(true); });
}

void WelcomePage::present(const QString& name) {
    const ReviewState& state = m_session.state();
    const QString items =
        ReviewWords::number(m_session.tally().total(Queue::Main) + m_session.tally().total(Queue::Audit));
    m_summary->setText(!state.packedFor.empty() ? tr("This package was made for %1. Items: %2.")
                                                      .arg(QString::fromStdString(state.packedFor), items)
                       : state.ledger.entries().empty() ? tr("Next you choose what to put up for review.")
                                                        : tr("Items up for review: %1.").arg(items));
    m_guidelines->setPlainText(state.guidelines.empty() ? localised(usualGuidelines())
                                                        : QString::fromStdString(state.guidelines));
    setEditable(false);
    m_name->setText(name);
    m_name->setFocus();
}

void WelcomePage::setEditable(bool editable) {
    m_guidelines->setReadOnly(!editable);
    m_guidelines->style()->polish(m_guidelines);
    m_guidelines->setFocus();
    m_edit->setVisible(!editable && m_session.workspace() != nullptr);
}

void WelcomePage::start() {
    if (!m_guidelines->isReadOnly()) {
        const std::string text = m_guidelines->toPlainText().trimmed().toStdString();
        m_session.setGuidelines(text == localised(usualGuidelines()).toStdString() ? "" : text);
    }
    Q_EMIT started(m_name->text().simplified());
}

} // namespace paralens
