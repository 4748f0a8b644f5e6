#include "widgets/style/theme.h"

#include "resources/resources.h"

#include <QApplication>
#include <QIcon>
#include <QLabel>

namespace paralens::theme {

void apply() {
    QApplication::setStyle("Fusion");
    QApplication::setWindowIcon(QIcon(":/icons/paralens.svg"));
    QFont font("Inter");
    font.setPixelSize(13);
    QApplication::setFont(font);

    QPalette palette(kRaised, kWindow);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, kText);
        palette.setColor(QPalette::Disabled, role, kMuted);
    }
    palette.setColor(QPalette::Base, kCard);
    palette.setColor(QPalette::Highlight, kSelection);
    palette.setColor(QPalette::PlaceholderText, kMuted);
    QApplication::setPalette(palette);

    QString sheet = QString::fromStdString(resourceText("themes/dark.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@window", kWindow},       {"@card", kCard},        {"@raised", kRaised}, {"@border", kBorder},
        {"@selection", kSelection}, {"@text", kText},        {"@muted", kMuted},   {"@base", kBase},
        {"@enhanced", kEnhanced},   {"@negative", kNegative}};
    for (const auto& [name, colour] : colours) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont smallFont(QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(11);
    font.setWeight(weight);
    return font;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString(role));
    return label;
}

QString toolTipOf(const QString& plainText) {
    return "<qt>" + plainText.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace paralens::theme
