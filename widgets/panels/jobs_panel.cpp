#include "widgets/panels/jobs_panel.h"

#include "widgets/style/filter_box.h"
#include "widgets/views/plain_table.h"

#include <QAction>
#include <QBoxLayout>

namespace paralens {

JobsPanel::JobsPanel(Workbench& workbench, QWidget* parent) : Card(tr("Jobs"), parent) {
    m_model.watch(workbench.backgroundJobs(), [&workbench] { workbench.cancelBackgroundJobs(); });
    for (JobRunner* runner :
         {&workbench.errands(), &workbench.tableJobs(), &workbench.caseJobs(), &workbench.recipeJobs()}) {
        m_model.watch(*runner, [runner] { runner->cancelAll(); });
    }
    QTableView* view = plainTable(&m_model, tr("Jobs"));
    view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    view->horizontalHeader()->setStretchLastSection(true);
    view->setColumnWidth(JobModel::Title, 240);
    view->setMinimumHeight(50);
    body()->addWidget(view);
    setFocusProxy(view);

    QAction* stop = view->addAction(tr("Stop"), QKeySequence::Delete, this,
                                    [this, view] { m_model.stop(view->currentIndex().row()); });
    stop->setShortcutContext(Qt::WidgetShortcut);
    stop->setToolTip(tr("Stop the selected job, and those that wait behind it. What is finished is kept"));
    addButton(stop);
    addFilter(tr("Filter jobs"))->filterRowsOf(view);
    const auto refresh = [this, view, stop] {
        stop->setEnabled(view->currentIndex().isValid() && m_model.isActive(view->currentIndex().row()));
        m_model.rowCount() > 0 ? showContent({})
                               : showAdvice(tr("Imports, indexing, training and exports are listed here."));
    };
    connect(view->selectionModel(), &QItemSelectionModel::currentChanged, this, refresh);
    connect(&m_model, &QAbstractItemModel::dataChanged, this, refresh);
    connect(&m_model, &QAbstractItemModel::rowsInserted, this, refresh);
    refresh();
}

} // namespace paralens
