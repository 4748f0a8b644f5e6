#include "widgets/servers/job_dialog.h"

#include "domain/error.h"
#include "domain/text.h"
#include "external/shell.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"
#include "widgets/training/grid_form.h"
#include "workflows/jobs/pack_job.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace paralens {
namespace {

std::filesystem::path unusedJobFolder(const std::filesystem::path& project) {
    std::error_code unreadable;
    for (int number = 1;; ++number) {
        if (std::filesystem::path folder = concat(project.string(), "-job-", number);
            !exists(folder, unreadable)) {
            return folder;
        }
    }
}

} // namespace

JobDialog::JobDialog(Workbench& workbench, QWidget* parent)
    : FormDialog(tr("Pack a job"), tr("Pack"), parent), m_workbench(workbench) {
    addWork();
    m_videos.emplace(*form(), workbench.corpus(), tr("If empty, the job gets copies of those that it needs"));
    m_folder = addPath(tr("Job's folder"), PathField::Kind::Folder, tr("A new or empty folder"));
    m_folder->setPaths({unusedJobFolder(workbench.projectFolder())});
}

QCheckBox* JobDialog::makeTick(const QString& text, bool isPossible) {
    auto* tick = new QCheckBox(text);
    tick->setChecked(isPossible);
    tick->setEnabled(isPossible);
    connect(tick, &QCheckBox::clicked, this, &JobDialog::revalidate);
    return tick;
}

void JobDialog::addWork() {
    const ProjectStatus& status = m_workbench.status();
    const std::vector<Query>& queries = m_workbench.corpus().queries;
    const std::size_t unindexed = status.videoFiles - status.indexedVideos.size();
    m_indexes = makeTick(tr("&Index videos: %1 left").arg(unindexed), unindexed > 0);
    m_rewrites = makeTick(tr("&Rewrite queries"), !status.splits.empty());
    m_split = new QComboBox;
    m_split->setAccessibleName(tr("Split to rewrite"));
    m_split->addItem(tr("All imported queries"));
    for (const std::string& split : status.splits) {
        m_split->addItem(QString::fromStdString(split), QString::fromStdString(split));
    }
    m_trains = makeTick(tr("&Train this grid"), !queries.empty());
    m_trains->setChecked(false);
    m_grid = new GridForm(status, m_workbench.corpus().trainingTask(), m_workbench.seed());
    m_grid->setMinimumWidth(460);
    m_grid->setFixedHeight(460);
    connect(m_grid, &GridForm::changed, this, &JobDialog::revalidate);
    for (const auto& [tick, part] :
         {std::pair<QCheckBox*, QWidget*>{m_rewrites, m_split}, {m_trains, m_grid}}) {
        part->setEnabled(tick->isChecked());
        connect(tick, &QCheckBox::toggled, part, &QWidget::setEnabled);
    }
    QLabel* help = theme::makeLabel(tr("A job is a folder with the work that this project still lacks, and "
                                       "only what that work reads. A grid "
                                       "brings along the indexing and rewriting that it needs.\n\nCopy the "
                                       "folder to a server, run it there, "
                                       "and merge the results here."),
                                    "muted");
    help->setWordWrap(true);
    help->setFixedWidth(240);
    auto* choices = new QVBoxLayout;
    for (QWidget* each : std::initializer_list<QWidget*>{help, m_indexes, m_rewrites, m_split, m_trains}) {
        choices->addWidget(each);
    }
    choices->insertSpacing(1, 8);
    choices->addStretch();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addLayout(choices);
    columns->addWidget(m_grid, 1);
    form()->addRow(columns);
}

bool JobDialog::isComplete() const {
    return !m_folder->path().empty() &&
           (m_trains->isChecked() ? m_grid->isComplete() : m_indexes->isChecked() || m_rewrites->isChecked());
}

void JobDialog::accept() {
    JobRequest request{.folder = m_folder->path(),
                       .indexes = m_indexes->isChecked(),
                       .rewrites = m_rewrites->isChecked(),
                       .rewriteSplit = chosenIn(m_split),
                       .paths = m_videos->paths(),
                       .seed = m_workbench.seed()};
    try {
        request.experiment = m_trains->isChecked() ? Experiment{m_grid->grid()} : Experiment();
    } catch (const Error& error) {
        Q_EMIT m_workbench.failed(localised(error.what()));
        return;
    }
    const auto errand = [request](Workspace& workspace, Progress& progress) {
        const PackedJob job = packJob(workspace, request, progress);
        const std::filesystem::path folder = canonical(request.folder);
        return tr("Packed %1, of %2. Videos to index: %3. Queries to rewrite: %4. Trainings: %5.\n"
                  "Copy it to the server. There, use “paralens run %6”, or “paralens submit %6” with Slurm.")
            .arg(QString::fromStdString(folder.string()),
                 QLocale().formattedDataSize(static_cast<qint64>(job.bytes), 1, QLocale::DataSizeSIFormat),
                 QString::number(job.videos), QString::number(job.queries), QString::number(job.trainings),
                 QString::fromStdString(shellLine({folder.filename().string()})));
    };
    m_workbench.runErrand(errand, tr("Packing a job"));
    FormDialog::accept();
}

} // namespace paralens
