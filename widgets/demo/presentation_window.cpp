#include "widgets/demo/presentation_window.h"

#include "widgets/demo/presented_views.h"
#include "widgets/items/robustness_tables.h"
#include "widgets/player/player.h"
#include "widgets/results/robustness_panel.h"
#include "widgets/results/standing_bar.h"
#include "widgets/state/dropped_files.h"
#include "widgets/state/preferences.h"
#include "widgets/style/banner.h"
#include "widgets/views/case_caption.h"
#include "widgets/views/figure_widgets.h"
#include "widgets/views/provenance_view.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScreen>
#include <QScrollArea>
#include <QStackedWidget>

namespace paralens {

using Role = DemoCase::Role;

PresentationWindow::PresentationWindow(Engine& engine, std::uint64_t seed,
                                       const std::function<Bundle(Progress&)>& load)
    : m_session(engine, seed, load) {
    // The layout is made for 1120 by 630, and fills the screen.
    theme::setScale(
        std::max(1.0, std::min(screen()->size().width() / 1120.0, screen()->size().height() / 630.0)));
    setWindowTitle(tr("Presentation – ParaLens"));
    setAcceptDrops(true);
    resize(screen()->availableSize());
    m_banner = new Banner;
    m_status = theme::makeLabel({}, "muted");
    m_table = new RobustnessPanel;
    QLabel* opening = theme::makeParagraph(tr("Opening…"), "headline");
    opening->setAlignment(Qt::AlignCenter);
    m_pages = new QStackedWidget;
    for (QWidget* page : {static_cast<QWidget*>(opening), makeCasePage(), static_cast<QWidget*>(m_table),
                          static_cast<QWidget*>(framed(new ProvenanceView(m_session.state())))}) {
        m_pages->addWidget(page);
    }
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(12, 12, 12, 10);
    layout->setSpacing(8);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    layout->addLayout(makeButtons());
    for (const auto& widgets : {m_needDemo, m_needTable}) {
        std::ranges::for_each(widgets, [](QWidget* each) { each->setEnabled(false); });
    }
    addAction(tr("Type a sentence"), QKeySequence(tr("Ctrl+L")), this, [this] {
        m_box->setFocus();
        m_box->selectAll();
    });
    addAction(tr("Play or pause"), Qt::Key_Space, m_player, &Player::togglePlaying);
    addAction(tr("Light or dark"), QKeySequence(tr("Ctrl+Shift+L")), this, &Preferences::toggleTheme);
    addAction(tr("Full screen"), Qt::Key_F11, this,
              [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    addAction(tr("Back"), Qt::Key_Escape, this, &PresentationWindow::escape);

    connect(&m_session, &DemoSession::opened, this, &PresentationWindow::showDemo);
    connect(&m_session, &DemoSession::caseChanged, this, &PresentationWindow::showCase);
    connect(&m_session, &DemoSession::failed, this, [this, opening](const QString& message) {
        m_session.demo() != nullptr ? m_banner->warn(message) : opening->setText(message);
    });
    connect(&m_session, &DemoSession::working, this, [this, opening](const QString& activity) {
        if (m_session.demo() == nullptr) {
            opening->setText(activity.isEmpty() ? opening->text() : activity);
        } else {
            m_status->setText(!activity.isEmpty()              ? activity
                              : m_session.obstacle().isEmpty() ? tr("Your own sentences run live")
                                                               : tr("Cached cases only"));
        }
    });
}

PresentationWindow::~PresentationWindow() {
    delete takeCentralWidget(); // its views go before the session that they show
}

QPushButton* PresentationWindow::makeButton(const QString& text, const QList<QKeySequence>& keys,
                                            const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setToolTip(theme::toolTipOf(QKeySequence::listToString(keys, QKeySequence::NativeText)));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, action);
    QAction* shortcut = addAction(text, button, &QPushButton::click);
    shortcut->setShortcuts(keys);
    return button;
}

QWidget* PresentationWindow::makeTop() {
    m_box = new QLineEdit;
    m_box->setObjectName("queryBox");
    m_box->setAccessibleName(tr("Query"));
    m_box->setPlaceholderText(tr("Describe a moment of this video"));
    const auto run = [this] { m_session.probe(m_box->text()); };
    connect(m_box, &QLineEdit::returnPressed, this, run);
    QPushButton* live = makeButton(tr("Run live"), {tr("L")}, run);
    live->setProperty("primary", true);
    auto* row = new QHBoxLayout;
    row->addWidget(m_box, 1);
    row->addWidget(live);
    row->addWidget(makeButton(tr("Your video…"), {QKeySequence::Open}, [this] { askForVideo(); }));
    QFrame* frame = framed(new CaseCaption(m_session.state()));
    static_cast<QVBoxLayout*>(frame->layout())->insertLayout(0, row);
    return frame;
}

QWidget* PresentationWindow::makeCasePage() {
    m_player = new Player;
    m_origin = theme::makeParagraph({}, "title");
    m_origin->setObjectName("origin");
    m_note = theme::makeParagraph({}, "note");
    m_note->setObjectName("note");
    m_note->setAlignment(Qt::AlignTop);
    m_standing = new StandingBar;
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Note"));
    scroll->setWidget(m_note);
    scroll->setWidgetResizable(true);
    m_note->setAutoFillBackground(false);
    QFrame* about = framed(m_origin);
    about->layout()->addWidget(scroll);
    about->layout()->addWidget(m_standing);
    auto* views = new PresentedViews(m_session.state(), *m_player);
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(makeTop(), 0, 0, 1, 2);
    grid->addWidget(m_player, 1, 0);
    grid->addWidget(about, 2, 0);
    grid->addWidget(views, 1, 1, 2, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_player, about, views}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    grid->setColumnStretch(0, 33);
    grid->setColumnStretch(1, 67);
    grid->setRowStretch(1, 56);
    grid->setRowStretch(2, 44);
    page->setFocusProxy(views);
    return page;
}

QLayout* PresentationWindow::makeButtons() {
    m_needDemo = {makeButton(tr("‹ Back"), {Qt::Key_PageUp, Qt::Key_Left}, [this] { step(-1); }),
                  makeButton(tr("Next ›"), {Qt::Key_PageDown, Qt::Key_Right}, [this] { step(1); }),
                  makeButton(tr("What ran (I)"), {tr("I")}, [this] { togglePage(Provenance); })};
    m_needTable = {makeButton(tr("Random case (R)"), {tr("R")}, [this] { showNextIn(Role::Draw); }),
                   makeButton(tr("Worst cases (W)"), {tr("W")}, [this] { showNextIn(Role::Regression); }),
                   makeButton(tr("Table (T)"), {tr("T")}, [this] { togglePage(Table); })};
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = new QHBoxLayout;
    row->addWidget(m_needDemo[0]);
    row->addWidget(m_needDemo[1]);
    row->addSpacing(theme::px(14));
    std::ranges::for_each(m_needTable, [row](QWidget* each) { row->addWidget(each); });
    row->addWidget(m_needDemo[2]);
    row->addWidget(m_status, 1);
    row->addSpacing(theme::px(8));
    row->addWidget(makeButton(tr("Leave"), {QKeySequence::Close, tr("Ctrl+Q")}, [this] { close(); }));
    return row;
}

void PresentationWindow::showDemo() {
    const Demo& demo = *m_session.demo();
    setWindowTitle(tr("%1 – ParaLens").arg(QString::fromStdString(demo.title)));
    std::ranges::for_each(m_needDemo, [](QWidget* each) { each->setEnabled(true); });
    std::ranges::for_each(m_needTable, [&](QWidget* each) { each->setEnabled(demo.table.has_value()); });
    if (demo.table) {
        m_table->setTable(
            std::make_shared<const RobustnessTable>(*demo.table), demo.table->primaryMetric,
            tr("Cached. Queries: %1. Videos: %2.").arg(demo.table->queries).arg(demo.table->videos));
    }
    findChild<ProvenanceView*>()->setCredits(demo.credits);
    const std::size_t draws = demo.casesIn(Role::Draw).size();
    m_places = {{Role::Stop, 0},
                {Role::Regression, -1},
                {Role::Draw, QRandomGenerator::global()->bounded(std::max(1, static_cast<int>(draws)))}};
    m_status->setText(m_session.obstacle().isEmpty() ? tr("Your own sentences run live")
                                                     : tr("Cached cases only"));
    m_status->setToolTip(m_session.obstacle().isEmpty() ? QString() : theme::toolTipOf(m_session.obstacle()));
}

QString PresentationWindow::originOfCase() const {
    const DemoCase* shown = m_session.shownCase();
    if (shown == nullptr) {
        return tr("Your own case");
    }
    const std::vector<const DemoCase*> all = m_session.demo()->casesIn(shown->role);
    const auto number = std::ranges::find(all, shown) - all.begin() + 1;
    return (shown->role == Role::Stop   ? tr("Case %1 of %2, chosen by the presenter")
            : shown->role == Role::Draw ? tr("Case %1 of %2 drawn at random")
            : shown->result.enhanced    ? tr("Regression %1 of the worst %2")
                                        : tr("Case %1 of the worst %2"))
        .arg(number)
        .arg(all.size());
}

void PresentationWindow::showCase() {
    const DemoCase* shown = m_session.shownCase();
    m_banner->hide();
    m_pages->setCurrentIndex(Case);
    m_origin->setText(originOfCase());
    m_standing->setStanding(shown != nullptr ? shown->standing : std::nullopt);
    m_note->setText(
        shown == nullptr ? tr("Try a negation, swapped roles, nonsense, or something that is not in the "
                              "video. Nothing that you do here is kept.")
        : shown->role == Role::Regression
            ? tr("The selected wording is the one that costs most. The order is by the mean over all seeds.")
        : shown->role == Role::Draw
            ? tr("It was drawn from all cases of the primary figure, whatever its result.")
            : QString::fromStdString(shown->note));
    if (shown == nullptr) {
        m_player->setVideo(&m_session.video());
        m_box->setFocus();
        return;
    }
    const ProbeResult& result = shown->result;
    m_box->setText(QString::fromStdString(result.query.text));
    m_box->setCursorPosition(0);
    m_pages->currentWidget()->setFocus();
    m_player->loopIn(result.video, result.query.span.value_or(Span{0, result.video.decodableSeconds}));
}

void PresentationWindow::step(int stops) {
    const std::vector<const DemoCase*> all = m_session.demo()->casesIn(Role::Stop);
    std::ptrdiff_t& place = m_places[Role::Stop];
    // After an excursion, Back leads to where the tour was left.
    const bool isAway = m_session.shownCase() != all[place] || m_pages->currentIndex() != Case;
    place = std::clamp<std::ptrdiff_t>(place + (isAway && stops < 0 ? 0 : stops), 0, std::ssize(all) - 1);
    m_session.show(*all[place]);
}

void PresentationWindow::showNextIn(Role role) {
    const std::vector<const DemoCase*> all = m_session.demo()->casesIn(role);
    if (all.empty()) {
        m_banner->inform(m_session.demo()->table->differences.empty()
                             ? tr("No case is worse than another on the primary figure.")
                             : tr("On the primary figure, the enhanced model is worse on no case."));
        return;
    }
    m_places[role] = (m_places[role] + 1) % std::ssize(all);
    m_session.show(*all[m_places[role]]);
}

void PresentationWindow::togglePage(Page page) {
    m_banner->hide();
    m_pages->setCurrentIndex(m_pages->currentIndex() == page ? Case : page);
    m_pages->currentWidget()->setFocus();
}

void PresentationWindow::askForVideo() {
    if (const QString file = QFileDialog::getOpenFileName(this, tr("A video of your own")); !file.isEmpty()) {
        m_box->clear();
        m_session.takeVideo(file.toStdString());
    }
}

void PresentationWindow::escape() {
    if (m_banner->isVisible() || m_box->hasFocus()) {
        m_banner->hide();
        m_pages->currentWidget()->setFocus();
    } else if (m_pages->currentIndex() > Case) {
        togglePage(Case);
    } else {
        close();
    }
}

void PresentationWindow::closeEvent(QCloseEvent* event) {
    m_player->clear();
    theme::setScale(1);
    Q_EMIT closed();
    QMainWindow::closeEvent(event);
}

void PresentationWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptLocalFiles(*event);
    event->setAccepted(event->isAccepted() && m_session.demo() != nullptr);
}

void PresentationWindow::dropEvent(QDropEvent* event) {
    m_box->clear();
    m_session.takeVideo(droppedFiles(*event).front());
}

} // namespace paralens
