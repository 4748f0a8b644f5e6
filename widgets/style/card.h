#pragma once

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QStackedLayout;
class QVBoxLayout;

namespace paralens {

/// A titled panel that shows either its content or a line on what to do next.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& title, QWidget* parent = nullptr);

    bool isFilled() const;
    /// A small button in the header.
    void addButton(QAction* action);

protected:
    QHBoxLayout* header() const { return m_header; }
    QVBoxLayout* body() const { return m_body; }
    void showContent(const QString& subtitle);
    void showAdvice(const QString& advice);

private:
    QHBoxLayout* m_header;
    QLabel* m_subtitle;
    QStackedLayout* m_pages;
    QLabel* m_advice;
    QVBoxLayout* m_body;
};

} // namespace paralens
