#pragma once

#include <QFrame>

class QLabel;

namespace paralens {

/// A message across the top of the window. It blocks nothing, and stays until it is dismissed or replaced.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    QString text() const;
    void inform(const QString& message);
    void warn(const QString& message);

private:
    void present(const QString& message, bool isWarning);

    QLabel* m_sign;
    QLabel* m_label;
};

} // namespace paralens
