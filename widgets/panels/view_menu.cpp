#include "widgets/panels/view_menu.h"

#include "widgets/panels/desk.h"
#include "widgets/state/preferences.h"
#include "widgets/style/card.h"
#include "widgets/style/language.h"

#include <QFileDialog>

namespace paralens {

ViewMenu::ViewMenu(Desk& desk, QWidget* window) : QMenu(tr("Vie&w"), window) {
    addAction(tr("&Find"), QKeySequence::Find, &desk, &Desk::find);
    addSeparator();
    for (int place = 0; const auto& [card, name] : desk.places()) {
        const bool isList = std::cmp_less(place, Desk::kFirstView);
        const int number = ++place - (isList ? 0 : static_cast<int>(Desk::kFirstView));
        addAction(name, QKeySequence((isList ? tr("Alt+%1") : tr("Ctrl+%1")).arg(number)), &desk,
                  [&desk, own = card] { desk.reveal(*own); });
        if (std::cmp_equal(place, Desk::kFirstView)) {
            addSeparator();
        }
    }
    addExports(desk);
    addSeparator();
    QAction* jobs = addAction(tr("&Jobs"), QKeySequence(tr("Ctrl+J")), &desk, [&desk] {
        desk.jobs().isHidden() ? desk.reveal(desk.jobs()) : desk.jobs().hide();
    });
    QAction* light =
        addAction(tr("&Light theme"), QKeySequence(tr("Ctrl+Shift+L")), this, &Preferences::toggleTheme);
    QAction* full = addAction(tr("F&ull screen"), Qt::Key_F11, window, [window] {
        window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
    });
    addAction(tr("&Reset the layout"), &desk, &Desk::resetLayout);
    connect(this, &QMenu::aboutToShow, this, [=, &desk] {
        for (const auto& [action, isOn] : {std::pair{jobs, !desk.jobs().isHidden()},
                                           {light, theme::mode() == theme::Mode::Light},
                                           {full, window->isFullScreen()}}) {
            action->setCheckable(true);
            action->setChecked(isOn);
        }
    });
}

void ViewMenu::addExports(Desk& desk) {
    QMenu* menu = addMenu(tr("&Export as a picture"));
    for (const auto& [card, name] : std::span(desk.places()).subspan(Desk::kFirstView)) {
        QAction* action = menu->addAction(name + "…", this, [this, own = card, title = name] {
            const QString file = QFileDialog::getSaveFileName(parentWidget(), title, title + ".pdf",
                                                              tr("PDF or PNG (*.pdf *.png)"));
            try {
                if (!file.isEmpty()) {
                    own->exportTo(file);
                    Q_EMIT informed(tr("It is written to %1.").arg(file));
                }
            } catch (const std::exception& error) {
                Q_EMIT failed(localised(error.what()));
            }
        });
        connect(menu, &QMenu::aboutToShow, action,
                [action, own = card] { action->setEnabled(own->isVisible() && own->isFilled()); });
    }
}

} // namespace paralens
