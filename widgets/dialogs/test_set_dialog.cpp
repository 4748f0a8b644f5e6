#include "widgets/dialogs/test_set_dialog.h"

#include "workflows/evaluation/test_sets.h"
#include "workflows/export.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace paralens {

TestSetDialog::TestSetDialog(Workbench& workbench, QWidget* parent)
    : FormDialog(tr("Test set"), tr("Save"), parent),
      m_workbench(workbench),
      m_negatives(new QCheckBox(tr("With hard negatives"))),
      m_approved(new QCheckBox(tr("Only variants that reviewers have approved"))) {
    addHelp(
        tr("A frozen test set never changes, so every model meets the same wordings. It is exported in its "
           "dataset's own format, for your own script to run on."));
    m_set = addChoice(tr("Test set"), {{tr("Freeze a new one"), {}}});
    for (const std::string& name : workbench.status().testSets) {
        m_set->addItem(QString::fromStdString(name), QString::fromStdString(name));
    }
    m_name = addLine(tr("Name"), {});
    m_split = addChoice(tr("Split"), {});
    for (const std::string& name : workbench.status().splits) {
        m_split->addItem(QString::fromStdString(name), QString::fromStdString(name));
    }
    // In the order of VariantSource.
    m_source =
        addChoice(tr("Variants"), {{tr("Imported and typed ones if there are any, else generated"), {}},
                                   {tr("Imported and typed"), {}},
                                   {tr("Generated"), {}},
                                   {tr("All"), {}}});
    m_rewrites = addChoice(tr("Rewrites a query"), {{tr("As many as each has"), {}}});
    for (int count = 1; count <= 10; ++count) {
        m_rewrites->addItem(tr("Exactly %1; a query with fewer gets none").arg(count));
    }
    m_negatives->setChecked(true);
    form()->addRow({}, m_negatives);
    form()->addRow({}, m_approved);
    m_file = addPath(tr("Export to"), PathField::Kind::NewFile, tr("A query file (optional for a new set)"));
    m_name->setFocus();
    connect(m_set, &QComboBox::currentIndexChanged, this, &TestSetDialog::showRowsOfNewSet);
}

void TestSetDialog::showRowsOfNewSet() {
    for (QWidget* row :
         std::initializer_list<QWidget*>{m_name, m_split, m_source, m_rewrites, m_negatives, m_approved}) {
        form()->setRowVisible(row, m_set->currentIndex() == 0);
    }
    revalidate();
}

bool TestSetDialog::isComplete() const {
    return m_set->currentIndex() == 0 ? !typedIn(m_name).empty() : !m_file->path().empty();
}

void TestSetDialog::accept() {
    const bool isNew = m_set->currentIndex() == 0;
    const FreezeRequest request{isNew ? typedIn(m_name) : chosenIn(m_set),
                                chosenIn(m_split),
                                static_cast<VariantSource>(m_source->currentIndex()),
                                static_cast<std::size_t>(m_rewrites->currentIndex()),
                                m_negatives->isChecked(),
                                m_workbench.seed(),
                                m_approved->isChecked()};
    m_workbench.runErrand([isNew, request, file = m_file->path()](Workspace& workspace, Progress& progress) {
        QStringList sentences;
        if (isNew) {
            const TestSet set = freezeTestSet(workspace, request, progress);
            sentences += tr("The test set “%1” is frozen. Queries: %2. Variants: %3.")
                             .arg(QString::fromStdString(set.name), QString::number(set.queries.size()),
                                  QString::number(set.wordings.size() - set.queries.size()));
        }
        if (!file.empty()) {
            const ExportReport report = exportTestSet(workspace.project(), request.name, file);
            sentences +=
                tr("It is written to %1.").arg(QString::fromStdString(report.files.front().string()));
        }
        return sentences.join(' ');
    });
    FormDialog::accept();
}

} // namespace paralens
