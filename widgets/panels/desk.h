#pragma once

#include "widgets/state/workbench.h"

#include <QWidget>

class QSplitter;

namespace paralens {

class Card;
class CasesPanel;
class Deck;
class ImportFlow;
class Player;
class QueryBar;
class TourPanel;

/// The main window's panels and views, in a layout that is remembered.
class Desk : public QWidget {
    Q_OBJECT

public:
    Desk(Workbench& workbench, ImportFlow& imports, QWidget* parent = nullptr);

    QueryBar& queryBar() const { return *m_queryBar; }
    Player& player() const { return *m_player; }
    CasesPanel& cases() const { return *m_cases; }
    TourPanel& tour() const { return *m_tour; }
    Card& jobs() const { return *m_jobs; }
    /// The three at the left, then the views, each with its name.
    const std::vector<std::pair<Card*, QString>>& places() const { return m_places; }
    static constexpr std::size_t kFirstView = 3;

    /// Brings it to the front of its deck, and gives it the focus.
    void reveal(Card& card);
    /// Goes to the filter of the panel that has the focus, or else to that of the wordings.
    void find();
    void saveLayout() const;
    void resetLayout();

private:
    Deck* makeSide(ImportFlow& imports);
    Deck* makeOutcomes();
    Card* makeVariants();
    QSplitter* makeRight(ImportFlow& imports);
    /// The parts keep these proportions as the window changes size.
    QSplitter* splitterOf(const char* name, Qt::Orientation orientation,
                          const std::vector<std::pair<QWidget*, int>>& parts);
    template <class View>
    View* placed(View* view, const QString& name = {});

    Workbench& m_workbench;
    QueryBar* m_queryBar;
    Player* m_player;
    CasesPanel* m_cases;
    TourPanel* m_tour;
    Card* m_jobs;
    std::vector<std::pair<Card*, QString>> m_places;
    std::vector<std::pair<QSplitter*, QList<int>>> m_splitters; ///< with their usual sizes
};

} // namespace paralens
