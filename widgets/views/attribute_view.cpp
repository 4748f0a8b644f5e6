#include "widgets/views/attribute_view.h"

#include "widgets/items/glossary.h"
#include "widgets/items/tables.h"
#include "widgets/style/filter_box.h"
#include "widgets/views/attribute_map.h"

#include <QBoxLayout>

namespace paralens {

AttributeView::AttributeView(ProbeState& state, QWidget* parent)
    : Card(tr("Attributes"), parent), m_state(state), m_table(new TableView(state, tr("Attributes"))) {
    body()->setDirection(QBoxLayout::LeftToRight);
    body()->addWidget(new AttributeMap(state), 1);
    body()->addWidget(m_table, 2);
    setFocusProxy(m_table);
    addFilter(tr("Filter attributes"))->filterRowsOf(m_table);
    addHelp(Glossary::on({Glossary::Topic::Attributes}));
    connect(&state, &ProbeState::resultChanged, this, &AttributeView::showResult);
    showResult();
}

void AttributeView::showResult() {
    m_table->setContents(Tables::attributes(m_state), 3, 3);
    const ProbeResult* result = m_state.result();
    if (result == nullptr) {
        showAdvice(m_state.advice());
    } else if (result->variantsPending) {
        showAdvice(tr("Making attributes…"));
    } else if (!result->frozenIn.empty() && result->set.attributes.empty()) {
        showAdvice(tr("Imported predictions say nothing of attributes. Pick live models to see them."));
    } else if (result->set.attributes.empty()) {
        showAdvice(
            tr("This sentence gave no attributes. Name a thing or an action that a camera could see."));
    } else {
        showContent(tr("the video picks one from each cluster, for training only"));
    }
}

} // namespace paralens
