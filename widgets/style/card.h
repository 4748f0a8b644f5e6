#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QStackedLayout;
class QVBoxLayout;

namespace paralens {

class FilterBox;

/// A titled panel that shows either its content or a line on what to do next.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& title, QWidget* parent = nullptr);

    bool isFilled() const;
    /// A small button in the header.
    void addButton(QAction* action);
    /// What picks among the cards of a Deck.
    void addChooser(QWidget* chooser, bool replacesTitle);
    /// As PNG or PDF, by the file's extension, without the buttons. Throws if it cannot be written.
    void exportTo(const QString& file);

protected:
    QHBoxLayout* header() const { return m_header; }
    QVBoxLayout* body() const { return m_body; }
    void showContent(const QString& subtitle);
    void showAdvice(const QString& advice);
    /// It stays out of the way until its button in the header is pressed.
    FilterBox* addFilter(const QString& hint);
    /// A button in the header that explains the card's symbols.
    void addHelp(const QString& text);

private:
    QHBoxLayout* m_header;
    QLabel* m_title;
    QLabel* m_subtitle;
    QStackedLayout* m_pages;
    QLabel* m_advice;
    QVBoxLayout* m_body;
};

} // namespace paralens
