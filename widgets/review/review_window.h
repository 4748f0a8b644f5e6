#pragma once

#include "widgets/review/queue_model.h"

#include <QMainWindow>

class QStackedWidget;

namespace paralens {

class Banner;
class Player;
class QueuePanel;
class ReviewErrands;
class ReviewStatusBar;
class WelcomePage;

/// The annotator's window, on a project or on a package.
class ReviewWindow : public QMainWindow {
    Q_OBJECT

public:
    ReviewWindow(std::shared_ptr<Workspace> workspace, std::uint64_t seed);
    explicit ReviewWindow(const std::filesystem::path& package);
    ~ReviewWindow() override;

    static bool isPackage(const std::filesystem::path& file);
    ReviewSession& session() { return m_session; }
    QueueModel& queue() { return m_queue; }

    /// As soon as the project is read.
    void merge(const std::vector<std::filesystem::path>& files);

Q_SIGNALS:
    /// The reviewer asks what the models make of it.
    void outcomesRequested(const paralens::Query& query);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    ReviewWindow(const std::filesystem::path& source, std::uint64_t seed, bool hasModels);

    void addFileMenu(bool hasModels);
    QWidget* makeDesk(bool hasModels);
    void addViewMenu(QAction* reveal, bool hasModels);
    void greet();
    void showPage(QWidget* page);
    void start(const QString& name);
    void showClip();
    void showAgreement();
    void showVerdictsOfCritics(const std::vector<ReviewItem>& items);

    ReviewSession m_session;
    QueueModel m_queue{m_session};
    ReviewErrands* m_errands;
    Banner* m_banner;
    ReviewStatusBar* m_status;
    QStackedWidget* m_pages;
    WelcomePage* m_welcome;
    QueuePanel* m_list;
    Player* m_player;
    QWidget* m_desk = nullptr;
    std::vector<QMenu*> m_deskMenus;
    std::optional<std::string> m_loopedQueryId;
};

} // namespace paralens
