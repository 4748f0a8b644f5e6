#include "widgets/views/video_search_views.h"

#include "widgets/items/glossary.h"
#include "widgets/state/progress_text.h"
#include "widgets/style/filter_box.h"
#include "widgets/style/theme.h"
#include "widgets/views/thumbnail_strip.h"

#include <QBoxLayout>

namespace paralens {

VideoSearchView::VideoSearchView(Workbench& workbench) : Card(tr("Retrieval")), m_workbench(workbench) {
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &VideoSearchView::start);
    connect(&workbench, &Workbench::selectionChanged, this, &VideoSearchView::invalidate);
    connect(&workbench, &Workbench::modelsChanged, this, &VideoSearchView::invalidate);
    connect(&workbench.probeState(), &ProbeState::wordingsChanged, this, &VideoSearchView::invalidate);
    connect(&m_jobs, &JobRunner::failed, this, &VideoSearchView::showAdvice);
    connect(&m_jobs, &JobRunner::progressed, this,
            [this](const ProgressReport& report) { showAdvice(ProgressText::of(report)); });
}

void VideoSearchView::invalidate() {
    m_jobs.cancelAll();
    m_isStale = true;
    showAdvice(tr("Working…"));
    m_soon.start();
}

void VideoSearchView::showEvent(QShowEvent* /*event*/) {
    start();
}

void VideoSearchView::start() {
    if (!isVisible() || !m_isStale) {
        return;
    }
    m_isStale = false;
    const ProbeState& state = m_workbench.probeState();
    if (m_workbench.video() == nullptr || (m_workbench.query() && state.result() == nullptr)) {
        showAdvice(state.advice());
    } else if (state.result() == nullptr ||
               !(state.result()->variantsPending || state.result()->ranksPending)) {
        search(*m_workbench.video());
    }
}

TextsView::TextsView(Workbench& workbench)
    : VideoSearchView(workbench), m_table(new TableView(workbench.probeState(), tr("Texts for the video"))) {
    body()->addWidget(m_table);
    setFocusProxy(m_table);
    addFilter(tr("Filter texts"))->filterRowsOf(m_table);
    addHelp(Glossary::on({Glossary::Topic::Retrieval, Glossary::Topic::Wordings}));
}

void TextsView::search(const Video& video) {
    const ProbeState& state = m_workbench.probeState();
    TextSearchRequest request{.video = video, .models = m_workbench.chosenModels()};
    std::vector<int> variants;
    if (const ProbeResult* result = state.result(); result != nullptr && !result->query.isQuestion()) {
        variants = state.wordings();
        std::ranges::transform(variants, std::back_inserter(request.wordings),
                               [&](int variant) { return result->set.variants[variant].text; });
        request.split = result->query.isTyped() ? "" : result->query.split;
    }
    m_jobs.enqueue([=, this, workspace = m_workbench.workspace(), corpus = m_workbench.sharedCorpus()](
                       Progress& progress, const JobRunner::Deliver& deliver) {
        deliver([this, variants, found = searchTexts(*workspace, *corpus, request, progress)] {
            showSearch(found, variants);
        });
    });
}

void TextsView::showSearch(const TextSearch& search, const std::vector<int>& variants) {
    const ProbeState& state = m_workbench.probeState();
    const theme::Colours& colours = theme::colours();
    ResultTable::Contents table{{{{}, {}, false}, {tr("Text"), {}, false}, {tr("Base")}, {tr("Enhanced")}}};
    bool isRanked = false;
    const auto add = [&](const ResultTable::Cell& tag, const RankedText& each, const QColor& colour) {
        const QString text = QString::fromStdString(each.text);
        const Video* video = m_workbench.corpus().videoWithId(each.videoId);
        auto& row = table.rows.emplace_back(std::vector<ResultTable::Cell>{
            tag,
            {text, colour, false,
             tr("%1\nOf %2").arg(text, video != nullptr ? QString::fromStdString(video->name()) : QString()),
             tag.variant}});
        for (std::size_t side = 0; const QColor& own : {colours.base, colours.enhanced}) {
            const std::optional<double>& rank = each.ranks.at(side++);
            isRanked = isRanked || rank;
            row.push_back(
                {rank ? QString::number(*rank) : "–", rank ? own : colours.muted, false, {}, tag.variant});
        }
    };
    for (std::size_t index = 0; index < search.wordings.size(); ++index) {
        const int variant = variants.empty() ? -1 : variants[index];
        add(variant < 0 ? ResultTable::Cell{tr("own"), colours.truth, true}
                        : ResultTable::Cell{state.tagOf(variant), state.colourOf(variant), true, {}, variant},
            search.wordings[index], colours.text);
    }
    for (const RankedText& each : search.bestRivals) {
        add({tr("other"), colours.muted}, each, colours.muted);
    }
    m_table->setContents(std::move(table), 1, 1);
    if (search.rivals == 0) {
        showAdvice(tr("No other video has a caption to rank against. Questions are not ranked."));
    } else if (!isRanked) {
        showAdvice(tr("Neither model can score texts on this video. Pick live models."));
    } else {
        showContent(tr("rank; other videos' texts: %1").arg(search.rivals));
    }
}

SimilarVideosView::SimilarVideosView(Workbench& workbench)
    : VideoSearchView(workbench),
      m_table(new TableView(workbench.probeState(), tr("Similar videos"))),
      m_strip(new ThumbnailStrip) {
    body()->addWidget(m_table, 1);
    body()->addWidget(m_strip);
    setFocusProxy(m_table);
    addFilter(tr("Filter videos"))->filterRowsOf(m_table);
    addHelp(
        tr("Videos are compared by their frames' features alone. No wording and no training takes part, so "
           "the base and the enhanced model agree. Press Enter, or double-click, to go to a video.") +
        '\n' + Glossary::on({Glossary::Topic::Retrieval}));
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        m_workbench.selectVideo(m_search.best[index.row()].video.id);
    });
}

void SimilarVideosView::search(const Video& video) {
    m_jobs.enqueue(
        [this, video, model = m_workbench.models().base, workspace = m_workbench.workspace(),
         corpus = m_workbench.sharedCorpus()](Progress& progress, const JobRunner::Deliver& deliver) {
            deliver([this, found = searchVideos(*workspace, *corpus, video, model, progress)] {
                m_search = found;
                showSearch();
            });
        });
}

void SimilarVideosView::showSearch() {
    ResultTable::Contents table{{{tr("Rank")}, {tr("Video"), {}, false}, {tr("Cosine")}}};
    for (const RetrievedVideo& each : m_search.best) {
        table.rows.push_back({{QString::number(table.rows.size() + 1), theme::colours().muted},
                              {QString::fromStdString(each.video.name())},
                              {QString::number(*each.logit, 'f', 3)}});
    }
    m_table->setContents(std::move(table), 1, 1);
    m_strip->setGroups({{tr("The most alike"), theme::colours().muted, m_search.best}}, 0);
    m_search.rivals == 0
        ? showAdvice(tr("No other video is indexed yet."))
        : showContent(tr("among %1, by the features “%2”")
                          .arg(QString::number(m_search.rivals), QString::fromStdString(m_search.features)));
}

} // namespace paralens
