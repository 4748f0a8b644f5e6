#pragma once

#include "widgets/demo/tour_book.h"
#include "widgets/state/workbench.h"
#include "widgets/style/card.h"

class QComboBox;
class QListView;
class QPlainTextEdit;

namespace paralens {

/// The cases that are saved for a demo, in order, with their notes.
class TourPanel : public Card {
    Q_OBJECT

public:
    explicit TourPanel(Workbench& workbench, QWidget* parent = nullptr);
    ~TourPanel() override;

    /// The query that is shown, at the wording that is selected. The note takes the focus.
    void addShownCase();
    /// The current tour or, if that has no stop, the case that is shown.
    Tour tourToShow();

Q_SIGNALS:
    void presentRequested();

private:
    QWidget* makeMenuButton();
    void askForName(bool isNew);
    std::optional<TourStop> shownStop() const;
    void showTours();
    void showStop();
    void openStop();
    void moveStop(int rows);
    void removeStop();
    void saveNote();

    Workbench& m_workbench;
    TourBook m_book;
    QComboBox* m_tours;
    QListView* m_list;
    QPlainTextEdit* m_note;
    int m_noteRow = -1; ///< the stop whose note is being edited
    QTimer m_pause;
};

} // namespace paralens
