#include "widgets/panels/banner.h"

#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace paralens {

Banner::Banner(QWidget* parent) : QFrame(parent), m_label(theme::makeLabel()) {
    setObjectName("card");
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 6);
    layout->addWidget(m_label, 1);
    layout->addWidget(dismiss);
    hide();
}

QString Banner::text() const {
    return m_label->text();
}

void Banner::inform(const QString& message) {
    present(message, theme::kTruth);
}

void Banner::warn(const QString& message) {
    present(message, theme::kNegative);
}

void Banner::present(const QString& message, const QColor& colour) {
    m_label->setText(message);
    setStyleSheet("QFrame#card { border-color: " + colour.name() + "; }");
    show();
}

} // namespace paralens
