#include "widgets/style/banner.h"

#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace paralens {

Banner::Banner(QWidget* parent) : QFrame(parent), m_sign(theme::makeLabel()), m_label(theme::makeLabel()) {
    setObjectName("card");
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* dismiss = new QPushButton(tr("Dismiss"));
    connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 12, 6);
    layout->addWidget(m_sign);
    layout->addWidget(m_label, 1);
    layout->addWidget(dismiss);
    hide();
}

QString Banner::text() const {
    return m_label->text();
}

void Banner::inform(const QString& message) {
    present(message, false);
}

void Banner::warn(const QString& message) {
    present(message, true);
}

void Banner::present(const QString& message, bool isWarning) {
    m_sign->setText(isWarning ? "✗" : "✓");
    m_sign->setAccessibleName(isWarning ? tr("Problem") : tr("News"));
    m_label->setText(message);
    for (QWidget* part : std::initializer_list<QWidget*>{this, m_sign}) {
        theme::setRole(*part, isWarning ? "warning" : "news");
    }
    show();
}

} // namespace paralens
