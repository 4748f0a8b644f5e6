#pragma once

#include "widgets/state/workbench.h"

#include <QFrame>

class QLabel;
class QLineEdit;
class QPushButton;

namespace paralens {

/// The query box, and under it what is being compared: which models, against which truth, and what they have
/// seen.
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
    QString contextOf(const ProbeResult& result) const;

    Workbench& m_workbench;
    QLineEdit* m_box;
    QPushButton* m_probeButton;
    QLabel* m_context;
    QLabel* m_caveats;
    QPushButton* m_trainButton;
};

} // namespace paralens
