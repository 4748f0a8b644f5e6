#pragma once

#include <QStackedWidget>

namespace paralens {

class Card;

/// Cards that share one place. Each has in its header the tabs, or the menu, that lead to the others.
class Deck : public QStackedWidget {
    Q_OBJECT

public:
    enum class Chooser { Tabs, Menu };

    Deck(Chooser kind, const QString& name, const std::vector<std::pair<Card*, QString>>& cards);

    /// Of tabs. A card that is not offered has none.
    void setOffered(Card* card, bool isOffered);
};

} // namespace paralens
