#include "widgets/dialogs/glossary_dialog.h"

#include "widgets/items/glossary.h"
#include "widgets/items/result_table.h"
#include "widgets/style/filter_box.h"
#include "widgets/views/figure_widgets.h"

#include <QBoxLayout>
#include <QFrame>
#include <QHeaderView>
#include <QTableView>

namespace paralens {

GlossaryDialog::GlossaryDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Symbols"));
    resize(860, 640);
    ResultTable::Contents contents{{{tr("Symbol"), {}, false}, {tr("Meaning"), {}, false}}};
    for (const Glossary::Entry& entry : Glossary::entries()) {
        contents.rows.push_back({{entry.symbol, {}, true}, {entry.meaning}});
    }
    auto* table = new ResultTable(this);
    table->setContents(std::move(contents));
    QTableView* view = figuresView(*table, windowTitle());
    view->setWordWrap(true);
    view->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    fitColumns(*view, 1);
    auto* filter = new FilterBox(tr("Filter symbols"));
    filter->filterRowsOf(view);
    filter->answerFindIn(this);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(filter);
    layout->addWidget(framed(view));
}

} // namespace paralens
