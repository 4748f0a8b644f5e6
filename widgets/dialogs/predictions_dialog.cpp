#include "widgets/dialogs/predictions_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <ranges>

namespace paralens {

PredictionsDialog::PredictionsDialog(const ProjectStatus& status, ImportRequest begun, QWidget* parent)
    : FormDialog(tr("Import another model's results"), tr("Import"), parent),
      m_begun(std::move(begun)),
      m_replaces(new QCheckBox(tr("Replace its earlier seeds"))) {
    addHelp(tr(
        "Run your model on an exported test set, or on the dataset's own file, and import what it wrote."));
    m_files = addPath(tr("Predictions"), PathField::Kind::Files, tr("One file for each seed"));
    m_target = addChoice(tr("Made on"), {});
    // An item's data is the name of a test set, and the name of a split.
    for (const std::string& set : std::views::reverse(status.testSets)) {
        const QString name = QString::fromStdString(set);
        m_target->addItem(tr("The test set “%1”").arg(name), QStringList{name, {}});
    }
    for (const std::string& split : status.splits) {
        const QString name = QString::fromStdString(split);
        m_target->addItem(tr("The original queries of “%1”").arg(name), QStringList{{}, name});
    }
    if (!m_begun.queryFiles.empty()) {
        m_target->clear();
        m_target->addItem(tr("The queries that are imported with them"));
    }
    m_lossLog = addPath(tr("Loss log"), PathField::Kind::Files,
                        tr("Written by the Python adapter in training (optional)"));
    m_model = addLine(tr("Model"), tr("A name for it"));
    m_recipe = addChoice(tr("It is"), {{tr("The model on its own"), {}},
                                       {tr("The base of a pair"), "base"},
                                       {tr("The enhanced one of a pair"), "enhanced"}});
    form()->addRow({}, m_replaces);
    m_files->setPaths(m_begun.predictions.files);
}

bool PredictionsDialog::isComplete() const {
    return !typedIn(m_model).empty() && (!m_files->paths().empty() || !m_lossLog->paths().empty());
}

ImportRequest PredictionsDialog::request() const {
    const QStringList target = m_target->currentData().toStringList();
    ImportRequest request = m_begun;
    request.split = target.value(1).toStdString();
    request.predictions = {m_files->paths(), m_lossLog->path(),
                           ModelName::parse(typedIn(m_model), chosenIn(m_recipe)),
                           target.value(0).toStdString(), m_replaces->isChecked()};
    return request;
}

} // namespace paralens
