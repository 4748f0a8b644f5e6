#include "widgets/review/review_errands.h"

#include "domain/error.h"
#include "domain/text.h"
#include "formats/review_package.h"
#include "widgets/dialogs/prompt_dialog.h"
#include "widgets/review/review_words.h"
#include "widgets/style/language.h"
#include "workflows/review/gathering.h"
#include "workflows/review/merging.h"
#include "workflows/review/packing.h"
#include "workflows/review/unpacking.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStandardPaths>

namespace paralens {
namespace {

constexpr int kLargestCount = 1'000'000;

QSpinBox* addCount(PromptDialog& dialog, const QString& label, int value, const QString& wordForZero) {
    auto* box = new QSpinBox;
    box->setAccessibleName(label);
    box->setRange(0, kLargestCount);
    box->setValue(value);
    box->setSpecialValueText(wordForZero);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setFixedWidth(110);
    dialog.form()->addRow(label, box);
    return box;
}

QCheckBox* addTick(PromptDialog& dialog, const QString& text, bool ticked) {
    auto* box = new QCheckBox(text);
    box->setChecked(ticked);
    dialog.form()->addRow({}, box);
    return box;
}

std::filesystem::path reviewDocuments() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation).toStdString();
}

std::vector<std::string> reviewersIn(const QLineEdit* line) {
    static const QRegularExpression separator("[,;，；、]");
    std::vector<std::string> names;
    for (const QString& name : line->text().split(separator)) {
        if (!name.simplified().isEmpty()) {
            names.push_back(name.simplified().toStdString());
        }
    }
    return names;
}

} // namespace

ReviewErrands::ReviewErrands(ReviewSession& session, std::uint64_t seed, QWidget* window)
    : QObject(window), m_session(session), m_seed(seed), m_window(window) {}

QList<std::pair<QString, QString>> ReviewErrands::splits(const QString& nameOfAll) const {
    std::set<std::string> names;
    for (const Query& query : m_session.state().corpus.queries) {
        names.insert(query.split);
    }
    QList<std::pair<QString, QString>> choices{{nameOfAll, {}}};
    for (const std::string& name : names) {
        choices.emplaceBack(QString::fromStdString(name), QString::fromStdString(name));
    }
    return choices;
}

void ReviewErrands::askToGather() {
    auto* dialog = new PromptDialog(tr("Add variants to the queue"), tr("Add"), m_window);
    dialog->addHelp(
        tr("Imported variants and those that the critics kept are put up. Missing ones are made first."));
    QComboBox* split = dialog->addChoice(tr("Split"), splits(tr("All imported queries")));
    QSpinBox* queries = addCount(*dialog, tr("Queries, drawn at random"), 0, tr("All"));
    QSpinBox* audit = addCount(*dialog, tr("Critics' rejections to audit"),
                               static_cast<int>(GatherRequest().audit), tr("None"));
    QCheckBox* attributes = addTick(*dialog, tr("With attributes"), true);
    QCheckBox* forms = addTick(*dialog, tr("With each negative in every positive's form"), false);
    dialog->ask([=, this] {
        const GatherRequest request{
            chosenIn(split),    static_cast<std::size_t>(queries->value()), attributes->isChecked(),
            forms->isChecked(), static_cast<std::size_t>(audit->value()),   m_seed};
        m_session.errands().enqueue([&session = m_session, request, workspace = m_session.workspace()](
                                        Progress& progress, const JobRunner::Deliver& deliver) {
            deliver([&session, added = gatherForReview(*workspace, request, progress)] {
                session.reload();
                Q_EMIT session.informed(tr("New items in the queue: %1.").arg(ReviewWords::number(added)));
            });
        });
    });
}

void ReviewErrands::askToPack() {
    auto* dialog = new PromptDialog(tr("Make review packages"), tr("Make"), m_window);
    dialog->addHelp(
        tr("Each reviewer gets a share of the queue, with the guidelines and a trimmed clip of each "
           "true span. It needs no model, and holds nobody's votes."));
    QLineEdit* names = dialog->addLine(tr("Reviewers"), tr("Names, with commas between them"));
    QComboBox* form = dialog->addChoice(tr("Form"), {{tr("A package, which opens in ParaLens"), {}},
                                                     {tr("A spreadsheet, with a folder of clips"), {}}});
    QComboBox* split = dialog->addChoice(tr("Split"), splits(tr("Whatever is in the queue")));
    QSpinBox* queries = addCount(*dialog, tr("Queries, drawn at random"), 0, tr("All"));
    QSpinBox* overlap =
        addCount(*dialog, tr("Queries that all get"), static_cast<int>(PackRequest().overlap * 100), {});
    overlap->setMaximum(100);
    overlap->setSuffix(tr("%"));
    PathField* folder = dialog->addPath(tr("Folder"), PathField::Kind::Folder, {});
    folder->setPaths({reviewDocuments() / (m_session.project()->folder().filename().string() + "-review")});
    const auto pack = [=, this] {
        const PackRequest request{folder->path(),
                                  reviewersIn(names),
                                  overlap->value() / 100.0,
                                  chosenIn(split),
                                  static_cast<std::size_t>(queries->value()),
                                  form->currentIndex() == 1,
                                  m_seed};
        m_session.errands().enqueue([&session = m_session, request, project = m_session.project()](
                                        Progress& progress, const JobRunner::Deliver& deliver) {
            const PackReport report = packForReview(*project, request, progress);
            QStringList lines;
            for (const PackedShare& share : report.shares) {
                lines += tr("For %1: %2. Items: %3. Clips: %4.")
                             .arg(QString::fromStdString(share.reviewer),
                                  QString::fromStdString(share.file.string()),
                                  ReviewWords::number(share.items), ReviewWords::number(share.clips));
            }
            if (report.withoutClip > 0) {
                lines += tr("Queries without a clip: %1. %2")
                             .arg(ReviewWords::number(report.withoutClip),
                                  localised(report.failures.empty() ? "" : report.failures.front()));
            }
            deliver([&session, lines] { Q_EMIT session.informed(lines.join('\n')); });
        });
    };
    dialog->ask(pack, [=] { return !reviewersIn(names).empty() && !folder->path().empty(); });
}

void ReviewErrands::askToMerge() {
    auto* dialog = new PromptDialog(tr("Merge votes"), tr("Merge"), m_window);
    dialog->addHelp(
        tr("Merging a file a second time changes nothing. You can also drop files on the window."));
    PathField* files =
        dialog->addPath(tr("Files"), PathField::Kind::Files, tr("Exported votes, or filled-in spreadsheets"));
    dialog->ask([=, this] { merge(files->paths()); }, [=] { return !files->path().empty(); });
}

void ReviewErrands::merge(const std::vector<std::filesystem::path>& files) {
    m_session.errands().enqueue([&session = m_session, files, project = m_session.project()](
                                    Progress&, const JobRunner::Deliver& deliver) {
        constexpr std::size_t kProblemsShown = 4;
        QStringList lines;
        bool isClean = true;
        for (const std::filesystem::path& file : files) {
            try {
                const MergeReport report = mergeVotes(*project, file);
                lines += tr("%1, from %2. Votes new or changed: %3. Known already: %4. New texts: %5. Set "
                            "aside: %6.")
                             .arg(QString::fromStdString(file.filename().string()),
                                  QString::fromStdString(joined(report.reviewers, ", ")),
                                  ReviewWords::number(report.changed), ReviewWords::number(report.unchanged),
                                  ReviewWords::number(report.written),
                                  ReviewWords::number(report.setAside.size()));
                for (std::size_t index = 0; index < std::min(report.setAside.size(), kProblemsShown);
                     ++index) {
                    lines += "    " + localised(report.setAside[index]);
                }
                isClean = isClean && report.setAside.empty();
            } catch (const Error& error) {
                lines += localised(error.what());
                isClean = false;
            }
        }
        deliver([&session, isClean, message = lines.join('\n')] {
            session.reload();
            Q_EMIT(isClean ? session.informed(message) : session.failed(message));
        });
    });
}

void ReviewErrands::askToExport() {
    auto* dialog = new PromptDialog(tr("Export votes"), tr("Export"), m_window);
    dialog->addHelp(tr("Send this file back to be merged. You can go on, and export again later."));
    PathField* field = dialog->addPath(tr("File"), PathField::Kind::NewFile, {});
    field->setPaths({reviewDocuments() / (fileNameFor(m_session.reviewer()) + kVotesExtension)});
    const auto write = [=, this] {
        std::filesystem::path file = field->path();
        file += file.extension() == kVotesExtension ? "" : kVotesExtension;
        m_session.errands().enqueue([&session = m_session, file, project = m_session.project()](
                                        Progress&, const JobRunner::Deliver& deliver) {
            deliver([&session, file, votes = exportVotes(*project, file)] {
                Q_EMIT session.informed(
                    tr("Votes written to %1: %2.")
                        .arg(QString::fromStdString(file.string()), ReviewWords::number(votes)));
            });
        });
    };
    dialog->ask(write, [=] { return !field->path().empty(); });
}

} // namespace paralens
