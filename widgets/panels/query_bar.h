#pragma once

#include "widgets/state/workbench.h"

#include <QFrame>

class QLineEdit;
class QPushButton;

namespace paralens {

/// The query box and the two models, over the caption of the case.
class QueryBar : public QFrame {
    Q_OBJECT

public:
    explicit QueryBar(Workbench& workbench, QWidget* parent = nullptr);

    void focusBox();

Q_SIGNALS:
    void tableRequested();

private:
    void showQuery();
    void showModels();

    Workbench& m_workbench;
    QLineEdit* m_box;
    QPushButton* m_probeButton;
    QPushButton* m_trainButton;
};

} // namespace paralens
