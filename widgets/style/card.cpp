#include "widgets/style/card.h"

#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedLayout>
#include <QToolButton>

namespace paralens {

Card::Card(const QString& title, QWidget* parent)
    : QFrame(parent),
      m_header(new QHBoxLayout),
      m_subtitle(theme::makeLabel({}, "muted")),
      m_pages(new QStackedLayout),
      m_advice(theme::makeLabel({}, "muted")),
      m_body(new QVBoxLayout) {
    setObjectName("card");
    setAccessibleName(title);
    m_subtitle->setFont(theme::smallFont());
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_header->setSpacing(10);
    m_header->addWidget(theme::makeLabel(title, "title"));
    m_header->addWidget(m_subtitle, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 9, 12, 9);
    layout->addLayout(m_header);
    layout->addLayout(m_pages, 1);

    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setWordWrap(true);
    auto* content = new QWidget;
    m_body->setContentsMargins({});
    content->setLayout(m_body);
    m_pages->addWidget(m_advice);
    m_pages->addWidget(content);
}

bool Card::isFilled() const {
    return m_pages->currentWidget() != m_advice;
}

void Card::addButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFont(theme::smallFont());
    m_header->addWidget(button);
}

void Card::showContent(const QString& subtitle) {
    m_subtitle->setText(subtitle);
    m_subtitle->setToolTip(theme::toolTipOf(subtitle));
    m_pages->setCurrentIndex(1);
}

void Card::showAdvice(const QString& advice) {
    m_subtitle->clear();
    m_advice->setText(advice);
    m_pages->setCurrentWidget(m_advice);
}

} // namespace paralens
