#pragma once

#include "widgets/review/review_session.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace paralens {

/// The reviewer's name and the guidelines, which a project's own people may rewrite.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(ReviewSession& session, QWidget* parent = nullptr);

    void present(const QString& name);

Q_SIGNALS:
    void started(const QString& name);

private:
    void start();
    void setEditable(bool editable);

    ReviewSession& m_session;
    QLabel* m_summary;
    QPlainTextEdit* m_guidelines;
    QPushButton* m_edit;
    QLineEdit* m_name;
    QPushButton* m_start;
};

} // namespace paralens
