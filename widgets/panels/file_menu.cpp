#include "widgets/panels/file_menu.h"

#include "demo/sample.h"
#include "widgets/dialogs/settings_dialog.h"

#include <QFileDialog>
#include <QSettings>

namespace paralens {
namespace {

/// A list; one text alone reads as a list of one.
constexpr const char* kRecentProjectsKey = "lastProject";
constexpr qsizetype kMostRecentProjects = 9;

} // namespace

FileMenu::FileMenu(Workbench& workbench, QWidget* window)
    : QMenu(tr("&File"), window), m_workbench(workbench) {
    const auto askForProject = [this, window](const QString& title, Project::IfMissing ifMissing) {
        if (const QString folder = QFileDialog::getExistingDirectory(window, title); !folder.isEmpty()) {
            m_workbench.openProject(folder.toStdString(), ifMissing);
        }
    };
    addAction(tr("&New project…"), QKeySequence::New, this,
              [=] { askForProject(tr("A folder for the new project"), Project::IfMissing::Create); });
    addAction(tr("&Open project…"), QKeySequence::Open, this,
              [=] { askForProject(tr("Open a project folder"), Project::IfMissing::Fail); });
    m_recent = addMenu(tr("Open &recent"));
    addAction(tr("Open the &sample"), &workbench, &Workbench::openSample)->setEnabled(hasSample());
    addSeparator();
    addAction(tr("&Import…"), QKeySequence(tr("Ctrl+I")), this, &FileMenu::importRequested);
    addSeparator();
    addAction(SettingsDialog::actionFor(window));
    addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), window, &QWidget::close);
    connect(&workbench, &Workbench::projectChanged, this, &FileMenu::remember);
    connect(this, &QMenu::aboutToShow, this, &FileMenu::listRecent);
}

std::vector<std::filesystem::path> FileMenu::recentProjects() {
    std::vector<std::filesystem::path> folders;
    for (const QString& folder : QSettings().value(kRecentProjectsKey).toStringList()) {
        if (Project::existsAt(folder.toStdString())) {
            folders.emplace_back(folder.toStdString());
        }
    }
    return folders;
}

void FileMenu::remember() {
    const QString folder = QString::fromStdString(m_workbench.projectFolder().string());
    QStringList folders = QSettings().value(kRecentProjectsKey).toStringList();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue(kRecentProjectsKey, folders.mid(0, kMostRecentProjects));
}

void FileMenu::listRecent() {
    m_recent->clear();
    for (int number = 1; const std::filesystem::path& folder : recentProjects()) {
        m_recent->addAction(
            QString("&%1  %2").arg(QString::number(number++),
                                   QString::fromStdString(folder.string()).replace('&', "&&")),
            this, [this, folder] { m_workbench.openProject(folder); });
    }
    m_recent->setEnabled(!m_recent->isEmpty());
    m_recent->addSeparator();
    m_recent->addAction(tr("&Forget these"), this, [] { QSettings().remove(kRecentProjectsKey); });
}

} // namespace paralens
