#pragma once

#include "widgets/style/theme.h"

#include <QToolButton>

namespace paralens {

/// A button with no text, whose icon follows the theme.
class IconButton : public QToolButton {
public:
    IconButton(const QString& icon, const QString& name,
               QColor theme::Colours::* colour = &theme::Colours::muted)
        : m_colour(colour) {
        setToolTip(theme::toolTipOf(name));
        setAccessibleName(name);
        setIconSize({theme::px(16), theme::px(16)});
        setIconName(icon);
        theme::onChange(this, [this] { setIconName(m_icon); });
    }

    void setIconName(const QString& icon) {
        m_icon = icon;
        setIcon(theme::icon(icon, theme::colours().*m_colour));
    }

private:
    QString m_icon;
    QColor theme::Colours::* m_colour;
};

} // namespace paralens
