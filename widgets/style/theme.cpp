#include "widgets/style/theme.h"

#include "resources/resources.h"

#include <QApplication>
#include <QIcon>
#include <QLabel>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>
#include <QStyle>

#include <cmath>

namespace paralens::theme {
namespace {

constexpr QColor rgb(unsigned value) {
    return {static_cast<int>(value >> 16U), static_cast<int>((value >> 8U) & 0xffU),
            static_cast<int>(value & 0xffU)};
}

constexpr std::array kColours{Colours{rgb(0x14171c),
                                      rgb(0x1c2027),
                                      rgb(0x262b34),
                                      rgb(0x313844),
                                      rgb(0x2c384b),
                                      rgb(0xe6e9ef),
                                      rgb(0x9ba5b4),
                                      rgb(0x5aa9ff),
                                      rgb(0xffb454),
                                      rgb(0x5fd3a0),
                                      rgb(0xff8594),
                                      {rgb(0xb99cff), rgb(0x4fd6d6), rgb(0xe3dc6b)}},
                              Colours{rgb(0xf0f2f6),
                                      rgb(0xffffff),
                                      rgb(0xeceff4),
                                      rgb(0xcfd6df),
                                      rgb(0xdfebfc),
                                      rgb(0x1b2029),
                                      rgb(0x566171),
                                      rgb(0x0b5fbf),
                                      rgb(0x9f4e00),
                                      rgb(0x087347),
                                      rgb(0xbb2239),
                                      {rgb(0x6b3fd0), rgb(0x00707a), rgb(0x706400)}}};

/// Like the palette, it belongs to the whole application.
struct Look {
    Mode mode = Mode::Dark;
    double scale = 1;
};

Look& look() {
    static Look current;
    return current;
}

QString scaledSheet() {
    static const QRegularExpression length(R"((\d\d+|[3-9])px)");
    const QString sheet = QString::fromStdString(resourceText("themes/widgets.qss"));
    QString scaled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : length.globalMatch(sheet)) {
        scaled += sheet.sliced(copied, match.capturedStart() - copied) +
                  QString::number(px(match.captured(1).toInt()));
        copied = match.capturedEnd(1);
    }
    return scaled + sheet.sliced(copied);
}

} // namespace

const Colours& colours() {
    return kColours.at(static_cast<std::size_t>(look().mode));
}

Mode mode() {
    return look().mode;
}

int px(double atUsualScale) {
    return static_cast<int>(std::lround(atUsualScale * look().scale));
}

void setScale(double factor) {
    look().scale = factor;
    apply();
}

Notifier& notifier() {
    static Notifier all;
    return all;
}

void apply(Mode chosen) {
    look().mode = chosen;
    const Colours& own = colours();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setWindowIcon(QIcon(":/icons/paralens.svg"));
    }
    QFont font("Inter");
    font.setPixelSize(px(13));
    QApplication::setFont(font);

    QPalette palette(own.raised, own.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, own.text);
        palette.setColor(QPalette::Disabled, role, own.muted);
    }
    palette.setColor(QPalette::Base, own.card);
    palette.setColor(QPalette::Highlight, own.selection);
    palette.setColor(QPalette::PlaceholderText, own.muted);
    QApplication::setPalette(palette);

    QString sheet = scaledSheet();
    const std::initializer_list<std::pair<const char*, QColor>> named{
        {"@window", own.window},     {"@card", own.card},           {"@raised", own.raised},
        {"@border", own.border},     {"@selection", own.selection}, {"@text", own.text},
        {"@muted", own.muted},       {"@base", own.base},           {"@enhanced", own.enhanced},
        {"@negative", own.negative}, {"@truth", own.truth}};
    for (const auto& [name, colour] : named) {
        sheet.replace(name, colour.name());
    }
    qApp->setStyleSheet(sheet);
    Q_EMIT notifier().changed();
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor heatColour(double heat) {
    return faded(heat < 0 ? colours().negative : colours().truth, 0.42 * std::abs(heat));
}

QFont smallFont(QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(px(11));
    font.setWeight(weight);
    return font;
}

QFont tableFont() {
    QFont font = QApplication::font();
    font.setPixelSize(px(12));
    return font;
}

QIcon icon(const QString& name, const QColor& colour) {
    QPixmap picture = QIcon(":/icons/" + name + ".svg").pixmap(QSize(96, 96), 1);
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), colour);
    painter.end();
    return picture;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", QString(role));
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    label->setWordWrap(true);
    return label;
}

void fitToScreen(QWidget& window, QSize size) {
    window.resize(size.boundedTo(window.screen()->availableSize() - QSize(0, 40)));
}

void setRole(QWidget& widget, const char* role) {
    widget.setProperty("role", QString(role));
    widget.style()->polish(&widget);
    widget.update();
}

QString toolTipOf(const QString& plainText) {
    return "<qt>" + plainText.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace paralens::theme
