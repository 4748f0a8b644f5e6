#include "widgets/views/retrieval_view.h"

#include "widgets/items/glossary.h"
#include "widgets/items/tables.h"
#include "widgets/style/theme.h"
#include "widgets/views/thumbnail_strip.h"

#include <QBoxLayout>

namespace paralens {

RetrievalView::RetrievalView(ProbeState& state, QWidget* parent)
    : Card(tr("Retrieval"), parent),
      m_state(state),
      m_table(new TableView(state, tr("Ranks"))),
      m_strip(new ThumbnailStrip) {
    body()->addWidget(m_table, 1);
    body()->addWidget(m_strip);
    setFocusProxy(m_table);
    addHelp(Glossary::on({Glossary::Topic::Retrieval, Glossary::Topic::Wordings}));
    connect(&state, &ProbeState::selectionChanged, this, &RetrievalView::showTopVideos);
    connect(&state, &ProbeState::wordingsChanged, this, &RetrievalView::showResult);
    showResult();
}

void RetrievalView::showTopVideos() {
    const ProbeResult* result = m_state.result();
    if (result == nullptr) {
        return;
    }
    const int variant = m_state.selected();
    const QString tag = m_state.tagOf(variant);
    m_strip->setGroups(
        {{tr("Base's top videos for %1").arg(tag), theme::colours().base,
          result->base.outcomes.at(variant).top},
         result->enhanced
             ? ThumbnailStrip::Group{tr("Enhanced's top videos for %1").arg(tag), theme::colours().enhanced,
                                     result->enhanced->outcomes.at(variant).top}
             : ThumbnailStrip::Group{tr("There is no enhanced model yet"), theme::colours().muted}},
        result->video.id);
}

void RetrievalView::showResult() {
    m_table->setContents(Tables::retrieval(m_state), 1, 1);
    const ProbeResult* result = m_state.result();
    if (result == nullptr || result->ranksPending) {
        showAdvice(result == nullptr ? m_state.advice() : tr("Ranking the videos…"));
        return;
    }
    const std::size_t base = result->base.gallerySize;
    const std::size_t enhanced = result->enhanced ? result->enhanced->gallerySize : 0;
    const std::size_t most = std::max(base, enhanced);
    if (most == 0) {
        showContent(tr("neither model ranks videos for this query"));
    } else if (base != enhanced && std::min(base, enhanced) > 0) {
        showContent(
            tr("not comparable: the base ranks %1 videos, and the enhanced %2").arg(base).arg(enhanced));
    } else if (most == 1) {
        showContent(tr("only one video is indexed; import more to rank it among them"));
    } else {
        showContent((result->query.hasTruth() ? tr("the true video's rank among %1")
                                              : tr("the selected video's rank among %1"))
                        .arg(most));
    }
}

} // namespace paralens
