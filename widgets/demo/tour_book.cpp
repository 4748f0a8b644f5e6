#include "widgets/demo/tour_book.h"

#include "widgets/items/roles.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

namespace paralens {

void TourBook::open(const std::filesystem::path& projectFolder) {
    m_folder = projectFolder;
    m_history.clear();
    show({}, 0);
    try {
        show(loadTours(m_folder), 0);
    } catch (const std::exception& error) {
        Q_EMIT failed(localised(error.what()));
    }
}

Tour TourBook::current() const {
    return m_tours.empty() ? Tour{tr("My tour").toStdString()} : m_tours[m_current];
}

void TourBook::setCurrent(int index) {
    show(m_tours, index);
}

void TourBook::show(std::vector<Tour> tours, int current) {
    beginResetModel();
    m_tours = std::move(tours);
    m_current = std::clamp<int>(current, 0, std::max<int>(0, static_cast<int>(m_tours.size()) - 1));
    endResetModel();
}

bool TourBook::store(const std::vector<Tour>& tours) {
    try {
        if (std::vector<Tour> onDisk = loadTours(m_folder); onDisk != m_tours) {
            m_history.clear();
            show(std::move(onDisk), m_current);
            Q_EMIT failed(
                tr("The tours were changed elsewhere, and are read again. Make your change once more."));
            return false;
        }
        saveTours(m_folder, tours);
        return true;
    } catch (const std::exception& error) {
        Q_EMIT failed(localised(error.what()));
        return false;
    }
}

bool TourBook::adopt(std::vector<Tour> tours, int current) {
    if (!store(tours)) {
        return false;
    }
    m_history.emplace_back(m_tours, m_current);
    show(std::move(tours), current);
    return true;
}

bool TourBook::changeCurrent(const std::function<void(Tour&)>& edit) {
    std::vector<Tour> tours = m_tours.empty() ? std::vector{current()} : m_tours;
    edit(tours[m_current]);
    return adopt(std::move(tours), m_current);
}

bool TourBook::addTour(const QString& name) {
    std::vector<Tour> tours = m_tours;
    tours.push_back({name.toStdString()});
    return adopt(std::move(tours), static_cast<int>(m_tours.size()));
}

bool TourBook::removeCurrent() {
    std::vector<Tour> tours = m_tours;
    tours.erase(tours.begin() + m_current);
    return adopt(std::move(tours), m_current);
}

bool TourBook::setNote(int row, const QString& note) {
    std::vector<Tour> tours = m_tours;
    tours[m_current].stops[row].note = note.toStdString();
    if (!store(tours)) {
        return false;
    }
    m_history.emplace_back(std::exchange(m_tours, std::move(tours)), m_current);
    Q_EMIT dataChanged(index(row), index(row));
    return true;
}

void TourBook::undo() {
    if (canUndo() && store(m_history.back().first)) {
        auto [tours, current] = std::move(m_history.back());
        m_history.pop_back();
        show(std::move(tours), current);
    }
}

int TourBook::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || m_tours.empty() ? 0 : static_cast<int>(m_tours[m_current].stops.size());
}

QVariant TourBook::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TourStop& stop = m_tours[m_current].stops[index.row()];
    const QString text = QString::fromStdString(stop.text);
    const QString note = QString::fromStdString(stop.note);
    switch (role) {
        case Qt::DisplayRole:
            return QString::number(index.row() + 1) + ". " + text;
        case kNoteRole:
            return note.isEmpty() ? tr("no note") : note.simplified();
        case Qt::ToolTipRole:
            return theme::toolTipOf(QString(text + '\n' + note).trimmed());
        default:
            return {};
    }
}

} // namespace paralens
