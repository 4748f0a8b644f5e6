#pragma once

#include "widgets/results/case_model.h"
#include "widgets/state/workbench.h"
#include "widgets/style/card.h"

class QListView;

namespace paralens {

class FilterBox;
class StandingBar;

/// The cases behind one figure, worst first. Picking one opens it in the views, at its worst wording.
class CasesPanel : public Card {
    Q_OBJECT

public:
    explicit CasesPanel(Workbench& workbench, QWidget* parent = nullptr);

    /// Both are of the primary figure of the models that are shown.
    void showWorst();
    void showRandom();
    ~CasesPanel() override { m_jobs.cancelAll(); }

    bool isBusy() const { return m_jobs.isBusy(); }

Q_SIGNALS:
    /// It has something to show, and wants to be seen.
    void wanted();

private:
    enum class Opening { Worst, Random };

    void showFigure(const std::shared_ptr<const Evaluation>& evaluation, const FigureKey& key);
    void showPrimary(Opening opening);
    /// `find` runs as a job, and gives the table and the figure.
    void load(
        std::function<std::pair<std::shared_ptr<const Evaluation>, FigureKey>(Workspace&, Progress&)> find,
        Opening opening);
    void clear(const QString& message);
    void open(Opening opening);
    void openCase(const Case& chosen);
    void followSelection();

    Workbench& m_workbench;
    CaseModel m_model;
    QLabel* m_heading;
    StandingBar* m_standing;
    FilterBox* m_filter;
    QListView* m_list;
    bool m_isPrimary = false; ///< of the models and the test set that are chosen now
    bool m_following = false;
    JobRunner& m_jobs = m_workbench.caseJobs();
};

} // namespace paralens
