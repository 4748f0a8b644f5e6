#pragma once

#include "widgets/demo/demo_session.h"

#include <QMainWindow>

class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace paralens {

class Banner;
class Player;
class RobustnessPanel;
class StandingBar;

/// A demo in large type, for a projector and a clicker. While it is open, the application's text is enlarged.
class PresentationWindow : public QMainWindow {
    Q_OBJECT

public:
    PresentationWindow(Engine& engine, std::uint64_t seed, const std::function<Bundle(Progress&)>& load);
    ~PresentationWindow() override;

    static bool isBundle(const std::filesystem::path& file) { return file.extension() == kBundleExtension; }
    DemoSession& session() { return m_session; }

Q_SIGNALS:
    void closed();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Page { Opening, Case, Table, Provenance };

    QWidget* makeTop();
    QWidget* makeCasePage();
    QLayout* makeButtons();
    QPushButton* makeButton(const QString& text, const QList<QKeySequence>& keys,
                            const std::function<void()>& action);
    void showDemo();
    void showCase();
    QString originOfCase() const;
    void step(int stops);
    /// The next one, and after the last the first again.
    void showNextIn(DemoCase::Role role);
    void togglePage(Page page);
    void askForVideo();
    void escape();

    DemoSession m_session;
    std::map<DemoCase::Role, std::ptrdiff_t> m_places; ///< of the case of each role that was shown last
    Banner* m_banner = nullptr;
    QStackedWidget* m_pages = nullptr;
    QLineEdit* m_box = nullptr;
    Player* m_player = nullptr;
    QLabel* m_origin = nullptr;
    QLabel* m_note = nullptr;
    QLabel* m_status = nullptr;
    StandingBar* m_standing = nullptr;
    RobustnessPanel* m_table = nullptr;
    std::vector<QWidget*> m_needDemo;
    std::vector<QWidget*> m_needTable;
};

} // namespace paralens
