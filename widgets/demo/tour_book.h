#pragma once

#include "demo/tour.h"

#include <QAbstractListModel>

namespace paralens {

/// A project's tours, as a list of the current one's stops. A change is on disk before it shows.
class TourBook : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void open(const std::filesystem::path& projectFolder);
    const std::vector<Tour>& tours() const { return m_tours; }
    int currentIndex() const { return m_current; }
    /// One with no stops, if there is none yet.
    Tour current() const;
    void setCurrent(int index);

    // Each is false if it could not be saved.
    bool changeCurrent(const std::function<void(Tour&)>& edit);
    bool addTour(const QString& name);
    bool removeCurrent();
    /// Leaves the list's rows as they are.
    bool setNote(int row, const QString& note);
    bool canUndo() const { return !m_history.empty(); }
    void undo();

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void failed(const QString& message);

private:
    bool store(const std::vector<Tour>& tours);
    bool adopt(std::vector<Tour> tours, int current);
    void show(std::vector<Tour> tours, int current);

    std::filesystem::path m_folder;
    std::vector<Tour> m_tours;
    int m_current = 0;
    std::vector<std::pair<std::vector<Tour>, int>> m_history;
};

} // namespace paralens
