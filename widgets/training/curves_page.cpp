#include "widgets/training/curves_page.h"

#include "widgets/dialogs/form_dialog.h"
#include "widgets/state/probe_state.h"
#include "widgets/style/theme.h"
#include "widgets/training/curve_plot.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace paralens {

CurvesPage::CurvesPage(QWidget* parent)
    : QWidget(parent),
      m_validation(new CurvePlot(tr("Validation, on the original wording"))),
      m_losses(new CurvePlot(tr("Losses: the model's own, and l(p, n) for each changed component"))),
      m_recipe(new QComboBox) {
    m_validation->setObjectName("validation");
    m_losses->setObjectName("losses");
    m_recipe->setAccessibleName(tr("Losses of"));
    m_recipe->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QHBoxLayout;
    row->addWidget(theme::makeLabel(tr("Losses of"), "muted"));
    row->addWidget(m_recipe);
    row->addStretch();
    row->addWidget(theme::makeLabel(
        tr("l(p, n) is 0.69 where a positive and its negative score alike, and 0 where it wins by far."),
        "muted"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_validation, 1);
    layout->addWidget(m_losses, 1);
    layout->addLayout(row);
    connect(m_recipe, &QComboBox::activated, this, [this] {
        m_isPicked = true;
        showLosses();
    });
}

void CurvesPage::showModel(const Curves& curves, const std::string& model, const QString& metric) {
    m_curves = curves;
    if (std::exchange(m_model, model) != model) {
        m_recipe->clear();
    }
    std::vector<CurvePlot::Line> lines;
    for (const std::string& recipe : curves.recipesOf(model)) {
        const QString name = QString::fromStdString(recipe);
        lines.push_back({name, curves.curve({model, recipe}, &EpochRecord::validation)});
        if (m_recipe->findText(name) < 0) {
            m_recipe->addItem(name, name);
            follow(recipe);
        }
    }
    m_recipe->setEnabled(!lines.empty());
    const QString advice = lines.empty() ? tr("Tick what to train, and press Train.")
                                         : tr("Nothing validated yet. That takes a split “val”, or 20 "
                                              "training videos. WSTAN and CNM are never validated.");
    m_validation->setLines(std::move(lines), tr("%1, in percent").arg(metric), advice);
    showLosses();
}

void CurvesPage::follow(const std::string& recipe) {
    if (!m_isPicked) {
        m_recipe->setCurrentText(QString::fromStdString(recipe));
        showLosses();
    }
}

void CurvesPage::showLosses() {
    const ModelName name{m_model, chosenIn(m_recipe)};
    std::vector<CurvePlot::Line> lines{{tr("the model's own"), m_curves.curve(name, &EpochRecord::ownLoss)}};
    for (std::size_t index = 0; index < kComponents.size(); ++index) {
        lines.push_back({ProbeState::componentName(kComponents[index]),
                         m_curves.curve(name, [index](const EpochRecord& epoch) {
                             return epoch.componentLosses[index];
                         })});
    }
    m_losses->setLines(std::move(lines), tr("Loss, in nats"), tr("Losses appear after the first epoch."));
}

void CurvesPage::exportTo(const std::filesystem::path& folder) {
    for (CurvePlot* plot : {m_validation, m_losses}) {
        if (!plot->lines().empty()) {
            plot->exportTo(QString::fromStdString(folder.string()) + '/' + plot->objectName() + ".pdf");
        }
    }
}

} // namespace paralens
