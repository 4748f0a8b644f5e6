#include "widgets/review/review_window.h"

#include "formats/review_package.h"
#include "widgets/dialogs/settings_dialog.h"
#include "widgets/player/player.h"
#include "widgets/review/agreement_dialog.h"
#include "widgets/review/decision_bar.h"
#include "widgets/review/evidence_card.h"
#include "widgets/review/item_card.h"
#include "widgets/review/progress_card.h"
#include "widgets/review/queue_panel.h"
#include "widgets/review/review_errands.h"
#include "widgets/review/review_status_bar.h"
#include "widgets/review/review_words.h"
#include "widgets/review/welcome_page.h"
#include "widgets/state/dropped_files.h"
#include "widgets/style/banner.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"
#include "workflows/workspace.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QStackedWidget>

namespace paralens {
namespace {

constexpr const char* kReviewerKey = "review/name";
constexpr const char* kReviewGeometryKey = "review/geometry";

} // namespace

ReviewWindow::ReviewWindow(std::shared_ptr<Workspace> workspace, std::uint64_t seed)
    : ReviewWindow(workspace->project().folder(), seed, true) {
    m_session.open(std::move(workspace));
}

ReviewWindow::ReviewWindow(const std::filesystem::path& package) : ReviewWindow(package, 0, false) {
    m_session.openPackage(package);
}

ReviewWindow::ReviewWindow(const std::filesystem::path& source, std::uint64_t seed, bool hasModels)
    : m_errands(new ReviewErrands(m_session, seed, this)),
      m_banner(new Banner),
      m_status(new ReviewStatusBar(m_session.errands())),
      m_pages(new QStackedWidget),
      m_welcome(new WelcomePage(m_session)),
      m_list(new QueuePanel(m_session, m_queue)),
      m_player(new Player) {
    setWindowTitle(tr("Review of %1 – ParaLens").arg(QString::fromStdString(source.filename().string())));
    setAcceptDrops(hasModels);
    setStatusBar(m_status);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(8);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    addFileMenu(hasModels);
    m_desk = makeDesk(hasModels);
    QLabel* opening = theme::makeLabel(tr("Opening…"), "muted");
    opening->setAlignment(Qt::AlignCenter);
    for (QWidget* page : std::initializer_list<QWidget*>{opening, m_welcome, m_desk}) {
        m_pages->addWidget(page);
    }
    showPage(opening);
    if (!restoreGeometry(QSettings().value(kReviewGeometryKey).toByteArray())) {
        theme::fitToScreen(*this, {1440, 900});
    }

    connect(&m_session, &ReviewSession::informed, m_banner, &Banner::inform);
    connect(&m_session, &ReviewSession::failed, m_banner, &Banner::warn);
    connect(&m_session.errands(), &JobRunner::busyChanged, opening, [opening](bool busy) {
        opening->setText(busy ? tr("Opening…") : tr("The package is not open."));
    });
    connect(&m_session, &ReviewSession::judged, this, &ReviewWindow::showVerdictsOfCritics);
    connect(&m_session, &ReviewSession::reset, this, &ReviewWindow::greet, Qt::SingleShotConnection);
    connect(m_welcome, &WelcomePage::started, this, &ReviewWindow::start);
    connect(&m_queue, &QueueModel::currentChanged, this, [this] {
        if (m_pages->currentWidget() == m_desk) {
            showClip();
            m_session.setPlace(
                {m_queue.filter().queue, m_queue.current() != nullptr ? m_queue.current()->id : 0});
        }
    });
}

ReviewWindow::~ReviewWindow() {
    QSettings().setValue(kReviewGeometryKey, saveGeometry());
    delete takeCentralWidget(); // its views go before the session and the queue that they show
}

bool ReviewWindow::isPackage(const std::filesystem::path& file) {
    return file.extension() == kPackageExtension;
}

QWidget* ReviewWindow::makeDesk(bool hasModels) {
    auto* decider = new Decider(m_session, m_queue, this);
    connect(decider, &Decider::saved, m_status, &ReviewStatusBar::report);
    // News goes with the next decision. A warning stays until it is dismissed.
    connect(&m_session, &ReviewSession::informed, decider, [this, decider](const QString& message) {
        connect(
            decider, &Decider::saved, m_banner,
            [this, message] { m_banner->setVisible(m_banner->isVisible() && m_banner->text() != message); },
            Qt::SingleShotConnection);
    });
    auto* evidence = new EvidenceCard(m_session, m_queue);
    auto* progress = new ProgressCard(m_session, m_queue);
    QMenu* decisions = m_deskMenus.emplace_back(menuBar()->addMenu(tr("&Decide")));
    addViewMenu(evidence->revealAction(), hasModels);

    auto* desk = new QWidget;
    auto* grid = new QGridLayout(desk);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    auto* side = new QVBoxLayout;
    side->addWidget(progress);
    side->addWidget(evidence, 1);
    grid->addWidget(m_list, 0, 0, 3, 1);
    grid->addWidget(m_player, 0, 1);
    grid->addLayout(side, 0, 2);
    auto* item = new ItemCard(m_session, m_queue);
    item->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    grid->addWidget(item, 1, 1, 1, 2);
    grid->addWidget(new DecisionBar(m_session, m_queue, *decider, *decisions), 2, 1, 1, 2);
    // So that nothing moves from one item to the next, only the window's size settles the columns.
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_player, progress, evidence}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    for (int column = 0; const int share : {25, 52, 23}) {
        grid->setColumnMinimumWidth(column, share * 10);
        grid->setColumnStretch(column++, share);
    }
    grid->setRowStretch(0, 70);
    grid->setRowStretch(1, 30);
    grid->setRowMinimumHeight(1, 180);
    return desk;
}

void ReviewWindow::addFileMenu(bool hasModels) {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    if (hasModels) {
        menu->addAction(tr("&Add variants to the queue…"), QKeySequence(tr("Ctrl+Shift+A")), m_errands,
                        &ReviewErrands::askToGather);
        menu->addAction(tr("Make review &packages…"), QKeySequence(tr("Ctrl+Shift+P")), m_errands,
                        &ReviewErrands::askToPack);
        menu->addAction(tr("&Merge votes…"), QKeySequence(tr("Ctrl+Shift+M")), m_errands,
                        &ReviewErrands::askToMerge);
        menu->addAction(tr("&Read the votes again"), QKeySequence::Refresh, &m_session,
                        &ReviewSession::reload);
    }
    menu->addAction(tr("&Export votes…"), QKeySequence(tr("Ctrl+E")), m_errands, &ReviewErrands::askToExport);
    for (QAction* action : menu->actions()) {
        action->setEnabled(false);
        connect(m_pages, &QStackedWidget::currentChanged, action,
                [this, action] { action->setEnabled(m_pages->currentWidget() == m_desk); });
    }
    menu->addSeparator();
    menu->addAction(SettingsDialog::actionFor(this));
    menu->addAction(tr("&Close"), QKeySequence(tr("Ctrl+W")), this, &QWidget::close);
}

void ReviewWindow::addViewMenu(QAction* reveal, bool hasModels) {
    QMenu* menu = m_deskMenus.emplace_back(menuBar()->addMenu(tr("&View")));
    for (const Queue each : kQueues) {
        menu->addAction(ReviewWords::of(each), QKeySequence(tr("Ctrl+%1").arg(static_cast<int>(each) + 1)),
                        this, [this, each] { m_queue.setFilter({each}); });
    }
    menu->addSeparator();
    const auto step = [this](int rows) {
        m_queue.select(std::max(0, std::min(m_queue.currentRow() + rows, m_queue.rowCount() - 1)));
    };
    menu->addAction(tr("&Next item"), QKeySequence(tr("J")), this, [step] { step(1); });
    menu->addAction(tr("P&revious item"), QKeySequence(tr("K")), this, [step] { step(-1); });
    menu->addAction(tr("&Search"), QKeySequence::Find, m_list, &QueuePanel::focusSearch);
    menu->addSeparator();
    menu->addAction(tr("&Play or pause"), Qt::Key_Space, m_player, &Player::togglePlaying);
    menu->addAction(tr("&Loop the span from its start"), QKeySequence(tr("P")), this, [this] {
        m_loopedQueryId.reset();
        showClip();
    });
    menu->addAction(tr("Previous frame"), Qt::Key_Comma, this, [this] { m_player->step(false); });
    menu->addAction(tr("Next frame"), Qt::Key_Period, this, [this] { m_player->step(true); });
    menu->addSeparator();
    menu->addAction(reveal);
    if (hasModels) {
        menu->addAction(tr("The &models' outcomes, in the main window"), QKeySequence(tr("O")), this, [this] {
            if (const Ledger::Entry* entry = m_queue.current()) {
                Q_EMIT outcomesRequested(m_session.state().queryOf(entry->item));
            }
        });
        menu->addAction(tr("&Agreement"), QKeySequence(tr("Ctrl+G")), this, &ReviewWindow::showAgreement);
    }
    menu->addAction(tr("&Guidelines and your name"), QKeySequence(Qt::Key_F1), this, [this] {
        showPage(m_welcome);
        m_welcome->present(QString::fromStdString(m_session.reviewer()));
    });
}

void ReviewWindow::showPage(QWidget* page) {
    m_pages->setCurrentWidget(page);
    for (QMenu* menu : m_deskMenus) {
        menu->menuAction()->setEnabled(page == m_desk); // and with it the keys of its entries
    }
    m_loopedQueryId.reset();
    m_player->clear();
}

void ReviewWindow::greet() {
    const QString last = QSettings().value(kReviewerKey).toString();
    const QString packedFor = QString::fromStdString(m_session.state().packedFor);
    if (!last.isEmpty() && m_session.placeOf(last.toStdString())) {
        start(last);
    } else {
        showPage(m_welcome);
        m_welcome->present(packedFor.isEmpty() ? last : packedFor);
    }
}

void ReviewWindow::start(const QString& name) {
    const ReviewSession::Place place = m_session.placeOf(name.toStdString()).value_or(ReviewSession::Place());
    QSettings().setValue(kReviewerKey, name);
    m_session.setReviewer(name.toStdString());
    showPage(m_desk);
    m_queue.resume(place);
    m_list->setFocus();
    if (m_session.ledger().entries().empty() && m_session.workspace()) {
        m_errands->askToGather();
    }
}

void ReviewWindow::showClip() {
    const ReviewState& state = m_session.state();
    const auto onClipOf = [&](const Ledger::Entry& entry, void (Player::*act)(const Video&, const Span&)) {
        const Query& query = state.queryOf(entry.item);
        (m_player->*act)(*state.corpus.videoWithId(query.videoId), state.spanOf(query));
    };
    const Ledger::Entry* entry = m_queue.current();
    if (entry == nullptr) {
        m_loopedQueryId.reset();
        m_player->clear();
    } else if (std::exchange(m_loopedQueryId, entry->item.queryId) != entry->item.queryId) {
        onClipOf(*entry, &Player::loopIn);
    }
    if (const Ledger::Entry* upcoming = m_queue.upcoming()) {
        onClipOf(*upcoming, &Player::prepare);
    }
}

void ReviewWindow::showAgreement() {
    m_session.errands().enqueue(
        [this, project = m_session.project()](Progress&, const JobRunner::Deliver& deliver) {
            deliver([this, report = agreementOf(loadReview(*project).ledger)] {
                auto* dialog = new AgreementDialog(report, this);
                connect(dialog, &QDialog::accepted, this, [this] { m_queue.setFilter({Queue::Disputes}); });
                dialog->open();
            });
        });
}

void ReviewWindow::showVerdictsOfCritics(const std::vector<ReviewItem>& items) {
    // Of others' texts they would tell the reviewer what to think.
    for (const ReviewItem& item : items) {
        if (m_session.ledger().find(item.id())->ballot().voteOf(m_session.reviewer()) != nullptr) {
            const QString text = QString::fromStdString(item.text);
            item.rejection.empty()
                ? m_status->report(tr("Saved, and the critics pass it: %1").arg(text))
                : m_banner->warn(tr("The critics object to “%1”: %2. Your vote stands unless you change it.")
                                     .arg(text, localised(item.rejection)));
        }
    }
}

void ReviewWindow::merge(const std::vector<std::filesystem::path>& files) {
    if (m_session.isLoaded()) {
        m_errands->merge(files);
    } else {
        connect(
            &m_session, &ReviewSession::reset, this, [this, files] { m_errands->merge(files); },
            Qt::SingleShotConnection);
    }
}

void ReviewWindow::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? m_banner->hide() : QMainWindow::keyPressEvent(event);
}

void ReviewWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptLocalFiles(*event);
}

void ReviewWindow::dropEvent(QDropEvent* event) {
    merge(droppedFiles(*event));
}

} // namespace paralens
