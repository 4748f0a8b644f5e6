#pragma once

#include "widgets/items/job_model.h"
#include "widgets/state/workbench.h"
#include "widgets/style/card.h"

namespace paralens {

/// Every long job since the window opened, and how it ended.
class JobsPanel : public Card {
    Q_OBJECT

public:
    explicit JobsPanel(Workbench& workbench, QWidget* parent = nullptr);

private:
    JobModel m_model;
};

} // namespace paralens
