#pragma once

#include "metrics/cases.h"

#include <QWidget>

namespace paralens {

/// All cases from the worst to the best, with the place of one among them.
class StandingBar : public QWidget {
    Q_OBJECT

public:
    explicit StandingBar(QWidget* parent = nullptr);

    /// With none, it hides.
    void setStanding(const std::optional<CaseStanding>& standing);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    CaseStanding m_standing;
};

} // namespace paralens
