#include "widgets/panels/library_panel.h"

#include "widgets/style/filter_box.h"
#include "widgets/style/icon_button.h"
#include "widgets/views/note_delegate.h"

#include <QAction>
#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QTreeView>

namespace paralens {
namespace {

constexpr int kMostVideosExpanded = 30;

} // namespace

LibraryPanel::LibraryPanel(Workbench& workbench, QWidget* parent)
    : Card(tr("Videos"), parent), m_workbench(workbench), m_tree(new QTreeView) {
    auto* importButton = new IconButton("plus", tr("Import…"), &theme::Colours::text);
    header()->addWidget(importButton);
    auto* search = new FilterBox(tr("Filter videos and queries"));
    m_tree->setAccessibleName(tr("Videos and queries"));
    setFocusProxy(m_tree);
    m_filter.setSourceModel(&m_model);
    m_filter.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter.setRecursiveFilteringEnabled(true);
    m_filter.setAutoAcceptChildRows(true);
    m_tree->setModel(&m_filter);
    m_tree->setItemDelegate(new NoteDelegate(this));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setUniformRowHeights(true);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    body()->addWidget(search);
    body()->addWidget(m_tree);

    QAction* remove = m_tree->addAction(tr("Remove typed sentence"), QKeySequence::Delete, &workbench,
                                        &Workbench::removeTypedQuery);
    remove->setShortcutContext(Qt::WidgetShortcut);
    connect(importButton, &QToolButton::clicked, this, &LibraryPanel::importRequested);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback following(m_following, true);
        m_filter.setFilterFixedString(text);
        showSelection();
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!m_following && !selected.isEmpty()) {
                    pick(selected.first().topLeft());
                }
            });
    connect(&workbench, &Workbench::corpusChanged, this, &LibraryPanel::showCorpus);
    connect(&workbench, &Workbench::statusChanged, this,
            [this] { m_model.setIndexedVideos(m_workbench.status().indexedVideos); });
    connect(&workbench, &Workbench::selectionChanged, this, [this, remove] {
        remove->setEnabled(m_workbench.query() && m_workbench.query()->isTyped());
        showSelection();
    });
    showCorpus();
}

void LibraryPanel::showCorpus() {
    const Corpus& corpus = m_workbench.corpus();
    m_model.setCorpus(m_workbench.sharedCorpus());
    if (m_filter.rowCount() <= kMostVideosExpanded) {
        m_tree->expandAll();
    }
    showSelection();
    m_tree->setToolTip(tr("Videos: %1. Queries: %2.").arg(corpus.videos.size()).arg(corpus.queries.size()));
    if (!corpus.videos.empty()) {
        showContent({});
    } else {
        showAdvice(
            tr("Drop videos or features on this window, and a dataset's annotations if you have them."));
    }
}

void LibraryPanel::showSelection() {
    const QScopedValueRollback following(m_following, true);
    const Video* video = m_workbench.video();
    const std::optional<Query>& query = m_workbench.query();
    m_tree->setCurrentIndex(m_filter.mapFromSource(
        m_model.indexOf(video != nullptr ? video->id : 0, query ? query->id : std::string())));
}

void LibraryPanel::pick(const QModelIndex& shownIndex) {
    const QModelIndex index = m_filter.mapToSource(shownIndex);
    if (const Query* query = m_model.queryAt(index)) {
        m_workbench.selectQuery(*query);
    } else {
        m_tree->expand(shownIndex);
        m_workbench.selectVideo(m_model.videoAt(index).id);
    }
}

} // namespace paralens
