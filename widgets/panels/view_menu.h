#pragma once

#include <QMenu>

namespace paralens {

class Desk;

/// Leads to each panel from the keyboard, exports the views, and changes the look.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Desk& desk, QWidget* window);

Q_SIGNALS:
    void informed(const QString& message);
    void failed(const QString& message);

private:
    void addExports(Desk& desk);
};

} // namespace paralens
