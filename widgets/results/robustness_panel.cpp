#include "widgets/results/robustness_panel.h"

#include "metrics/heat.h"
#include "widgets/items/glossary.h"
#include "widgets/items/robustness_tables.h"
#include "widgets/style/card.h"
#include "widgets/style/filter_box.h"
#include "widgets/style/theme.h"
#include "widgets/views/figure_widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableView>

namespace paralens {
namespace {

class SlicesCard : public Card {
public:
    explicit SlicesCard(QTableView* view) : Card(RobustnessPanel::tr("Slices")) {
        body()->addWidget(view);
        m_filter = addFilter(RobustnessPanel::tr("Filter slices"));
        m_filter->filterRowsOf(view);
        addHelp(Glossary::on({Glossary::Topic::Table}));
        showContent(RobustnessPanel::tr("green is above the model's own figure on the whole set and red "
                                        "below, in full at %1 points; only ✓ and ✗ are verdicts")
                        .arg(kHottestPoints));
    }
    FilterBox& filter() const { return *m_filter; }

private:
    FilterBox* m_filter = nullptr;
};

} // namespace

RobustnessPanel::RobustnessPanel(QWidget* parent)
    : QWidget(parent),
      m_headline(theme::makeParagraph({}, "headline")),
      m_extent(theme::makeParagraph({}, "muted")),
      m_conditionsView(figuresView(m_conditions, tr("Conditions"))),
      m_slicesView(figuresView(m_slices, tr("Slices"))),
      m_notes(notesView()) {
    m_headline->setObjectName("headline");
    m_notes->setMinimumHeight(theme::px(50));
    m_conditionsView->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_slicesView->setMinimumHeight(theme::px(50));
    m_notes->setMaximumHeight(QWIDGETSIZE_MAX);
    m_notes->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_slicesView->verticalHeader()->setDefaultSectionSize(theme::px(23));
    auto* slices = new SlicesCard(m_slicesView);
    slices->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    slices->filter().answerFindIn(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(m_headline);
    layout->addWidget(m_extent);
    layout->addWidget(framed(m_conditionsView));
    layout->addWidget(slices, 4);
    layout->addWidget(m_notes, 1);
    theme::onChange(this, &RobustnessPanel::refresh);
}

void RobustnessPanel::setTable(std::shared_ptr<const RobustnessTable> table, const std::string& metric,
                               const QString& extent) {
    m_table = std::move(table);
    m_metric = metric;
    m_extent->setText(extent);
    refresh();
}

void RobustnessPanel::onFigureChosen(const std::function<void(const FigureKey&)>& choose) {
    leadToCases(*m_conditionsView, m_conditions, choose);
    leadToCases(*m_slicesView, m_slices, choose);
}

void RobustnessPanel::refresh() {
    if (!m_table) {
        return;
    }
    m_headline->setText(RobustnessTables::headline(*m_table));
    m_notes->setPlainText(RobustnessTables::smallPrint(*m_table));
    m_conditionsView->horizontalHeader()->ensurePolished();
    m_conditions.setContents(RobustnessTables::conditions(*m_table, m_metric));
    fitColumns(*m_conditionsView, 1);
    m_conditionsView->setFixedHeight(m_conditions.rowCount() *
                                         m_conditionsView->verticalHeader()->defaultSectionSize() +
                                     m_conditionsView->horizontalHeader()->sizeHint().height() + 2);
    m_slices.setContents(RobustnessTables::slices(*m_table));
    fitColumns(*m_slicesView, 3);
    findChild<Card*>()->setVisible(!m_table->slices.empty());
}

} // namespace paralens
