#include "widgets/style/card.h"

#include "files/files.h"
#include "widgets/style/filter_box.h"
#include "widgets/style/icon_button.h"

#include <QAction>
#include <QBoxLayout>
#include <QBuffer>
#include <QLabel>
#include <QPainter>
#include <QPdfWriter>
#include <QStackedLayout>
#include <QToolTip>

namespace paralens {
namespace {

/// Ends in dots where it does not fit.
class Subtitle : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(theme::colours().muted);
        painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

Card::Card(const QString& title, QWidget* parent)
    : QFrame(parent),
      m_header(new QHBoxLayout),
      m_title(theme::makeLabel(title, "title")),
      m_subtitle(new Subtitle),
      m_pages(new QStackedLayout),
      m_advice(theme::makeLabel({}, "muted")),
      m_body(new QVBoxLayout) {
    setObjectName("card");
    setAccessibleName(title);
    m_subtitle->setTextFormat(Qt::PlainText);
    m_subtitle->setFont(theme::smallFont());
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_header->setSpacing(2);
    m_header->addStrut(theme::px(24));
    m_header->addWidget(m_title);
    m_header->addSpacing(8);
    m_header->addWidget(m_subtitle, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 6, 10, 8);
    layout->setSpacing(4);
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
    m_header->insertWidget(m_header->indexOf(m_subtitle) + 1, button);
    connect(action, &QAction::visibleChanged, button,
            [action, button] { button->setVisible(action->isVisible()); });
}

void Card::addChooser(QWidget* chooser, bool replacesTitle) {
    m_header->insertWidget(m_header->indexOf(m_title) + 1, chooser);
    if (replacesTitle) {
        m_title->hide();
    } else {
        m_header->insertSpacing(m_header->indexOf(chooser), 6);
    }
}

FilterBox* Card::addFilter(const QString& hint) {
    auto* box = new FilterBox(hint);
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, box);
    box->hide();
    auto* button = new IconButton("search", hint);
    m_header->addWidget(button);
    const auto dismiss = [this, box] {
        box->clear();
        setFocus();
        box->hide();
    };
    connect(button, &QToolButton::clicked, box,
            [box, dismiss] { box->isVisible() ? dismiss() : box->reveal(); });
    connect(box, &FilterBox::dismissed, box, dismiss);
    return box;
}

void Card::addHelp(const QString& text) {
    auto* button = new IconButton("help", tr("What the symbols mean"));
    button->setToolTip(theme::toolTipOf(text));
    button->setAccessibleDescription(text);
    m_header->addWidget(button);
    connect(button, &QToolButton::clicked, button, [button] {
        QToolTip::showText(button->mapToGlobal(button->rect().bottomLeft()), button->toolTip(), button, {},
                           120'000);
    });
}

void Card::exportTo(const QString& file) {
    QList<QAbstractButton*> buttons = findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly);
    buttons.removeIf([](const QAbstractButton* button) { return button->isHidden(); });
    std::ranges::for_each(buttons, &QWidget::hide);
    layout()->activate();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (file.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(72);
        pdf.setPageLayout({QPageSize(size(), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
        QPainter painter(&pdf);
        render(&painter);
    } else {
        constexpr int kSharpness = 3;
        QImage image(size() * kSharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(kSharpness);
        render(&image);
        image.save(&bytes, "PNG");
    }
    std::ranges::for_each(buttons, &QWidget::show);
    writeAtomically(file.toStdString(), bytes.data().toStdString());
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
