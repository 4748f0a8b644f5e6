#pragma once

#include <QColor>
#include <QFont>
#include <QObject>

#include <array>

class QIcon;
class QLabel;

namespace paralens::theme {

enum class Mode { Dark, Light };

struct Colours {
    QColor window;
    QColor card;
    QColor raised;
    QColor border;
    QColor selection;
    QColor text;
    QColor muted;
    QColor base;
    QColor enhanced;
    QColor truth;
    QColor negative;
    std::array<QColor, 3> clusters;
};

const Colours& colours();
Mode mode();

/// Styles the application, and every window that is open.
void apply(Mode chosen = mode());
/// Enlarges the text, and all that is measured by `px`, for the windows that are made afterwards.
void setScale(double factor);
int px(double atUsualScale);

class Notifier : public QObject {
    Q_OBJECT
Q_SIGNALS:
    void changed();
};
Notifier& notifier();

/// For whatever keeps colours that it has worked out.
template <class Context, class Slot>
void onChange(Context* context, Slot slot) {
    QObject::connect(&notifier(), &Notifier::changed, context, slot);
}

QColor faded(QColor colour, double opacity);
/// A cell's ground in a heat map, from -1 to 1.
QColor heatColour(double heat);
QFont smallFont(QFont::Weight weight = QFont::Normal);
QFont tableFont();
/// One of resources/icons, in one colour.
QIcon icon(const QString& name, const QColor& colour);

/// Always shows plain text. `role` picks its look from the style sheet.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
/// The same, broken into lines, and never the cause of its parent's width.
QLabel* makeParagraph(const QString& text = {}, const char* role = "");
/// Gives a window that size, or as much of it as leaves room for its title bar.
void fitToScreen(QWidget& window, QSize size);
void setRole(QWidget& widget, const char* role);
/// Tool tips guess at rich text, so users' text is escaped.
QString toolTipOf(const QString& plainText);

} // namespace paralens::theme
