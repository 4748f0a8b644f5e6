#include "widgets/demo/tour_panel.h"

#include "domain/error.h"
#include "widgets/dialogs/prompt_dialog.h"
#include "widgets/style/filter_box.h"
#include "widgets/style/icon_button.h"
#include "widgets/style/language.h"
#include "widgets/views/note_delegate.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace paralens {

TourPanel::TourPanel(Workbench& workbench, QWidget* parent)
    : Card(tr("Tour"), parent),
      m_workbench(workbench),
      m_tours(new QComboBox),
      m_list(twoLineList(m_book, tr("The tour's cases"))),
      m_note(new QPlainTextEdit) {
    m_tours->setAccessibleName(tr("Tour"));
    m_tours->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("What to say about this case"));
    m_note->setTabChangesFocus(true);
    m_note->setFixedHeight(120);
    auto* add = new QPushButton(tr("Add case"));
    auto* present = new QPushButton(tr("Present"));
    add->setToolTip(tr("Add the case that the views show, at the selected wording"));
    present->setProperty("primary", true);
    auto* top = new QHBoxLayout;
    top->addWidget(m_tours, 1);
    top->addWidget(makeMenuButton());
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(present);
    body()->addLayout(top);
    body()->addWidget(m_list, 1);
    body()->addWidget(m_note);
    body()->addLayout(buttons);
    addFilter(tr("Filter the tour"))->filterRowsOf(m_list);
    setFocusProxy(m_list);

    m_pause.setSingleShot(true);
    m_pause.setInterval(600);
    connect(&m_pause, &QTimer::timeout, this, &TourPanel::saveNote);
    connect(m_note, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(add, &QPushButton::clicked, this, &TourPanel::addShownCase);
    connect(present, &QPushButton::clicked, this, &TourPanel::presentRequested);
    connect(m_tours, &QComboBox::activated, this, [this](int index) {
        saveNote();
        m_book.setCurrent(index);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &TourPanel::showStop);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TourPanel::openStop);
    connect(m_list, &QListView::clicked, this, &TourPanel::openStop);
    connect(&m_book, &QAbstractItemModel::modelReset, this, &TourPanel::showTours);
    connect(&m_book, &TourBook::failed, &workbench, &Workbench::failed, Qt::QueuedConnection);
    connect(&workbench, &Workbench::projectChanged, this, [this] {
        saveNote();
        m_book.open(m_workbench.projectFolder());
        showContent({});
    });
    showTours();
    showAdvice(tr("Open a project to save its cases as a tour."));
}

TourPanel::~TourPanel() {
    saveNote();
}

QWidget* TourPanel::makeMenuButton() {
    auto* button = new IconButton("more", tr("Change the tour"));
    auto* menu = new QMenu(button);
    const auto onList = [&](const QString& text, const QKeySequence& keys,
                            const std::function<void()>& action) {
        QAction* own = menu->addAction(text, keys, this, action);
        own->setShortcutContext(Qt::WidgetShortcut);
        m_list->addAction(own);
    };
    onList(tr("Move the case &up"), tr("Alt+Up"), [this] { moveStop(-1); });
    onList(tr("Move the case &down"), tr("Alt+Down"), [this] { moveStop(1); });
    onList(tr("Re&move the case"), QKeySequence::Delete, [this] { removeStop(); });
    onList(tr("U&ndo"), QKeySequence::Undo, [this] {
        saveNote();
        m_book.undo();
    });
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    menu->addSeparator();
    menu->addAction(tr("Ne&w tour…"), this, [this] { askForName(true); });
    menu->addAction(tr("&Rename the tour…"), this, [this] { askForName(false); });
    menu->addAction(tr("De&lete the tour"), this, [this] {
        saveNote();
        if (!m_book.tours().empty()) {
            m_book.removeCurrent();
        }
    });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void TourPanel::askForName(bool isNew) {
    saveNote();
    auto* dialog = new PromptDialog(isNew ? tr("New tour") : tr("Rename the tour"), tr("Save"), this);
    QLineEdit* line = dialog->addLine(tr("Name"), {});
    line->setText(isNew ? QString() : m_tours->currentText());
    dialog->ask(
        [this, line, isNew] {
            isNew ? m_book.addTour(line->text().simplified())
                  : m_book.changeCurrent([&](Tour& tour) { tour.name = typedIn(line); });
        },
        [this, line] {
            return !typedIn(line).empty() &&
                   m_tours->findText(line->text().simplified(), Qt::MatchFixedString) < 0;
        });
}

std::optional<TourStop> TourPanel::shownStop() const {
    const ProbeState& state = m_workbench.probeState();
    const ProbeResult* result = state.result();
    if (result == nullptr) {
        return std::nullopt;
    }
    const Variant& selected = result->set.variants[state.selected()];
    return TourStop{result->query.id, result->video.name(), result->query.text,
                    state.selected() == 0 ? "" : selected.text, selected.kind == VariantKind::Negative};
}

void TourPanel::addShownCase() {
    saveNote();
    const std::optional<TourStop> stop = shownStop();
    if (!stop) {
        Q_EMIT m_workbench.failed(tr("No case is shown. Pick a query, or type a sentence."));
    } else if (m_book.changeCurrent([&](Tour& tour) { tour.stops.push_back(*stop); })) {
        m_list->setCurrentIndex(m_book.index(m_book.rowCount() - 1));
        m_note->setFocus();
    }
}

Tour TourPanel::tourToShow() {
    saveNote();
    Tour tour = m_book.current();
    if (const std::optional<TourStop> stop = shownStop(); stop && tour.stops.empty()) {
        tour.stops = {*stop};
    }
    return tour;
}

void TourPanel::showTours() {
    m_tours->clear();
    for (const Tour& tour : m_book.tours().empty() ? std::vector{m_book.current()} : m_book.tours()) {
        m_tours->addItem(QString::fromStdString(tour.name));
    }
    m_tours->setCurrentIndex(m_book.currentIndex());
    m_noteRow = -1;
    showStop();
}

void TourPanel::showStop() {
    saveNote();
    m_noteRow = m_list->currentIndex().row() < m_book.rowCount() ? m_list->currentIndex().row() : -1;
    m_note->setEnabled(m_noteRow >= 0);
    m_note->setPlainText(m_noteRow >= 0 ? QString::fromStdString(m_book.current().stops[m_noteRow].note)
                                        : QString());
}

void TourPanel::openStop() {
    if (!m_list->currentIndex().isValid()) {
        return;
    }
    const TourStop stop = m_book.current().stops[m_list->currentIndex().row()];
    try {
        const Query query = queryOf(stop, m_workbench.corpus());
        if (const std::optional<TourStop> shown = shownStop();
            !shown || shown->queryId != query.id || shown->wording != stop.wording) {
            m_workbench.selectQuery(query, stop.focus());
        }
    } catch (const Error& error) {
        Q_EMIT m_workbench.failed(localised(error.what()));
    }
}

void TourPanel::moveStop(int rows) {
    saveNote();
    const int row = m_list->currentIndex().row();
    if (row >= 0 && m_book.index(row + rows).isValid() &&
        m_book.changeCurrent([&](Tour& tour) { std::swap(tour.stops[row], tour.stops[row + rows]); })) {
        m_list->setCurrentIndex(m_book.index(row + rows));
    }
}

void TourPanel::removeStop() {
    saveNote();
    const int row = m_list->currentIndex().row();
    if (row >= 0 && m_book.changeCurrent([&](Tour& tour) { tour.stops.erase(tour.stops.begin() + row); })) {
        m_list->setCurrentIndex(m_book.index(std::min(row, m_book.rowCount() - 1)));
    }
}

void TourPanel::saveNote() {
    m_pause.stop();
    if (m_noteRow >= 0 && m_note->toPlainText().toStdString() != m_book.current().stops[m_noteRow].note) {
        m_book.setNote(m_noteRow, m_note->toPlainText());
    }
}

} // namespace paralens
