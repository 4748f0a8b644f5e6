#pragma once

#include "widgets/style/theme.h"

#include <QSettings>

namespace paralens {

/// This user's settings of the window.
struct Preferences {
    theme::Mode mode = theme::Mode::Dark;
    QString language; ///< empty for the system's
    int sizePercent = 100;
    bool avoidsGpu = false;

    static Preferences load() {
        const QSettings settings;
        return {settings.value("theme").toString() == "light" ? theme::Mode::Light : theme::Mode::Dark,
                settings.value("language").toString(),
                std::clamp(settings.value("size", 100).toInt(), 50, 300),
                settings.value("avoidsGpu").toBool()};
    }

    void save() const {
        QSettings settings;
        settings.setValue("theme", mode == theme::Mode::Light ? "light" : "dark");
        settings.setValue("language", language);
        settings.setValue("size", sizePercent);
        settings.setValue("avoidsGpu", avoidsGpu);
    }

    static void toggleTheme() {
        Preferences preferences = load();
        preferences.mode = theme::mode() == theme::Mode::Dark ? theme::Mode::Light : theme::Mode::Dark;
        preferences.save();
        theme::apply(preferences.mode);
    }
};

} // namespace paralens
