#pragma once

#include <QLineEdit>

class QAbstractItemView;

namespace paralens {

/// The search field of a list. Escape empties it.
class FilterBox : public QLineEdit {
    Q_OBJECT

public:
    explicit FilterBox(const QString& hint, QWidget* parent = nullptr);

    /// Hides the rows of a short list or table that hold the text in none of their cells.
    void filterRowsOf(QAbstractItemView* view);
    void reveal();
    /// The standard key for Find then leads here from anywhere in `scope`.
    void answerFindIn(QWidget* scope);

Q_SIGNALS:
    /// Escape was pressed while it was empty.
    void dismissed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace paralens
