#include "widgets/views/retrieval_view.h"

#include "widgets/items/tables.h"
#include "widgets/views/thumbnail_strip.h"

#include <QBoxLayout>

namespace paralens {

RetrievalView::RetrievalView(ProbeState& state, QWidget* parent)
    : Card(tr("Retrieval"), parent), m_state(state), m_table(new TableView(state)) {
    body()->addWidget(m_table, 1);
    body()->addWidget(new ThumbnailStrip(state));
    connect(&state, &ProbeState::wordingsChanged, this, &RetrievalView::showResult);
    showResult();
}

void RetrievalView::showResult() {
    m_table->setContents(Tables::retrieval(m_state), 1, 1);
    const ProbeResult* result = m_state.result();
    if (result == nullptr) {
        showAdvice(m_state.advice());
    } else if (result->gallerySize == 1) {
        showContent(tr("only one video is indexed; import more to rank it among them"));
    } else {
        showContent((result->query.hasTruth() ? tr("the true video's rank among %1")
                                              : tr("the selected video's rank among %1"))
                        .arg(result->gallerySize));
    }
}

} // namespace paralens
