#include "widgets/style/deck.h"

#include "widgets/style/card.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QTabBar>

namespace paralens {

Deck::Deck(Chooser kind, const QString& name, const std::vector<std::pair<Card*, QString>>& cards) {
    for (const auto& [card, label] : cards) {
        const int own = addWidget(card);
        QStringList labels;
        std::ranges::transform(cards, std::back_inserter(labels), &std::pair<Card*, QString>::second);
        // A chooser always rests on its own card, and hands the focus to the one that it leads to.
        const auto wire = [&]<class Widget>(Widget* chooser, void (Widget::*picked)(int)) {
            chooser->setObjectName("chooser");
            chooser->setAccessibleName(name);
            chooser->setCurrentIndex(own);
            card->addChooser(chooser, kind == Chooser::Tabs);
            connect(chooser, picked, this, [this, chooser, own](int index) {
                const QSignalBlocker blocker(chooser);
                const bool hadFocus = chooser->hasFocus();
                chooser->setCurrentIndex(own);
                setCurrentIndex(index);
                if (hadFocus) {
                    currentWidget()->findChild<Widget*>("chooser")->setFocus();
                }
            });
        };
        if (kind == Chooser::Tabs) {
            auto* tabs = new QTabBar;
            tabs->setDrawBase(false);
            tabs->setUsesScrollButtons(false);
            tabs->setExpanding(false);
            std::ranges::for_each(labels, [tabs](const QString& each) { tabs->addTab(each); });
            wire(tabs, &QTabBar::currentChanged);
        } else {
            auto* menu = new QComboBox;
            menu->setFont(theme::smallFont());
            menu->addItems(labels);
            wire(menu, &QComboBox::activated);
        }
    }
}

void Deck::setOffered(Card* card, bool isOffered) {
    for (int index = 0; index < count(); ++index) {
        auto* tabs = widget(index)->findChild<QTabBar*>("chooser");
        const QSignalBlocker blocker(tabs);
        tabs->setTabVisible(indexOf(card), isOffered);
        tabs->setCurrentIndex(index);
    }
    if (!isOffered && currentWidget() == card) {
        setCurrentIndex(0);
    }
}

} // namespace paralens
