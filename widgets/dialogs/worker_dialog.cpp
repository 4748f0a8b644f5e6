#include "widgets/dialogs/worker_dialog.h"

#include "widgets/style/language.h"

#include <QLineEdit>
#include <QProcess>

namespace paralens {

WorkerDialog::WorkerDialog(Workbench& workbench, QWidget* parent)
    : FormDialog(tr("Attach a live model"), tr("Start and attach"), parent), m_workbench(workbench) {
    addHelp(tr(
        "A worker is a program of yours that answers with spans, scores or embeddings. The command is kept "
        "among your own settings, never in a project, and runs when you pick its model."));
    m_name = addLine(tr("Name"), tr("As it will stand in the lists of models"));
    m_command = addLine(tr("Command"), tr("python my_worker.py \"my checkpoint\""));
    m_folder = addPath(tr("Run in"), PathField::Kind::Folder, tr("A folder (optional)"));
    m_host = addLine(tr("Through ssh"), tr("user@server, which must let you in by a key (optional)"));
    m_videos.emplace(*form(), workbench.corpus(), tr("Needed only if the worker opens videos itself"));
    m_videos->setEnabled(false);
    connect(m_host, &QLineEdit::textChanged, this,
            [this] { m_videos->setEnabled(!typedIn(m_host).empty()); });
}

bool WorkerDialog::isComplete() const {
    return !typedIn(m_name).empty() && !QProcess::splitCommand(m_command->text()).isEmpty();
}

void WorkerDialog::accept() {
    WorkerCommand command{.directory = m_folder->path(), .host = typedIn(m_host), .paths = m_videos->paths()};
    for (const QString& argument : QProcess::splitCommand(m_command->text())) {
        command.arguments.push_back(argument.toStdString());
    }
    m_workbench.runErrand([command, name = typedIn(m_name)](Workspace&, Progress& progress) {
        const WorkerInfo info = attachTriedWorker(name, command, progress);
        QStringList abilities;
        std::ranges::transform(abilitiesOf(info), std::back_inserter(abilities), localised);
        return tr("“%1” is attached, and gives %2. Pick it as the base or the enhanced model.")
            .arg(QString::fromStdString(name), abilities.join(", "));
    });
    FormDialog::accept();
}

} // namespace paralens
