#include "widgets/panels/model_menu.h"

#include "widgets/style/language.h"
#include "widgets/views/figure_widgets.h"
#include "widgets/views/provenance_view.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace paralens {

ModelMenu::ModelMenu(Workbench& workbench, QWidget* window)
    : QMenu(tr("&Model"), window), m_workbench(workbench) {
    setEnabled(false);
    connect(&workbench, &Workbench::projectChanged, this, [this] { setEnabled(true); });
    addAction(tr("Type a &query"), QKeySequence(tr("Ctrl+L")), this, &ModelMenu::queryRequested);
    addAction(tr("&Train"), QKeySequence(tr("Ctrl+T")), this, [this] {
        if (!m_workbench.isTraining()) {
            m_workbench.train();
        }
    });
    addAction(tr("E&xperiments…"), QKeySequence(tr("Ctrl+E")), this, &ModelMenu::experimentsRequested);
    addAction(tr("&What ran, and how it differs from the paper"), this, &ModelMenu::showProvenance);
    addSeparator();
    addIndexSettings();
}

void ModelMenu::addIndexSettings() {
    QMenu* rates = addMenu(tr("&Sampling"));
    for (const Sampling& sampling :
         {Sampling{0.5}, Sampling{1}, Sampling{2}, Sampling{4}, Sampling{12, Sampling::Unit::PerVideo}}) {
        QAction* action = rates->addAction(localised(sampling.describe()), this, [this, sampling] {
            m_workbench.changeIndexSettings({m_workbench.status().settings.encoder, sampling});
        });
        action->setCheckable(true);
        connect(rates, &QMenu::aboutToShow, action, [this, action, sampling] {
            action->setChecked(m_workbench.status().settings.sampling == sampling);
        });
    }
    QMenu* encoders = addMenu(tr("&Encoder"));
    // A change would stop them.
    connect(this, &QMenu::aboutToShow, this, [this, rates, encoders] {
        for (QMenu* menu : {rates, encoders}) {
            menu->setEnabled(!m_workbench.isTraining() && m_workbench.importingInto().empty());
        }
    });
    encoders->addAction(tr("SigLIP (the default)"), this, [this] {
        m_workbench.changeIndexSettings({.sampling = m_workbench.status().settings.sampling});
    });
    encoders->addAction(tr("SigLIP or CLIP from a folder…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(parentWidget()); !folder.isEmpty()) {
            m_workbench.changeIndexSettings({folder.toStdString(), m_workbench.status().settings.sampling});
        }
    });
}

void ModelMenu::showProvenance() {
    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("What ran"));
    dialog->resize(820, 600);
    (new QVBoxLayout(dialog))->addWidget(framed(new ProvenanceView(m_workbench.probeState())));
    dialog->show();
}

} // namespace paralens
