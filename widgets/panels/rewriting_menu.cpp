#include "widgets/panels/rewriting_menu.h"

#include "domain/error.h"
#include "widgets/dialogs/rewriting_dialog.h"
#include "widgets/dialogs/thresholds_dialog.h"

namespace paralens {

RewritingMenu::RewritingMenu(Workbench& workbench, QWidget* window)
    : QMenu(tr("&Variants"), window), m_workbench(workbench) {
    addAction(tr("&Thresholds…"), this, &RewritingMenu::showThresholds);
    addAction(tr("&Generators…"), this, &RewritingMenu::showGenerators);
    setEnabled(workbench.workspace() != nullptr);
    connect(&workbench, &Workbench::projectChanged, this, [this] {
        setEnabled(true);
        delete m_thresholds;
    });
}

RewriteSetup RewritingMenu::setupOf(Workspace& workspace) {
    try {
        return rewriteSetupOf(workspace);
    } catch (const Error&) {
        return {};
    }
}

void RewritingMenu::change(const std::function<void(RewriteSetup&)>& edit) {
    m_workbench.changeVariants([edit, workspace = m_workbench.workspace()](Project& /*project*/) {
        RewriteSetup setup = setupOf(*workspace);
        edit(setup);
        saveRewriteSetup(*workspace, setup);
    });
}

void RewritingMenu::showThresholds() {
    if (m_thresholds == nullptr) {
        auto* dialog = new ThresholdsDialog(setupOf(*m_workbench.workspace()).settings, parentWidget());
        connect(dialog, &ThresholdsDialog::moved, this, [this, dialog] {
            change([thresholds = dialog->thresholds(), positives = dialog->positives()](RewriteSetup& setup) {
                setup.settings.thresholds = thresholds;
                setup.settings.positives = positives;
            });
        });
        m_thresholds = dialog;
    }
    m_thresholds->show();
    m_thresholds->raise();
}

void RewritingMenu::showGenerators() {
    auto* dialog =
        new RewritingDialog(setupOf(*m_workbench.workspace()), m_workbench.workspace(), parentWidget());
    // An endpoint is agreed to for one project.
    connect(&m_workbench, &Workbench::projectChanged, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const RewriteSetup chosen = dialog->setup();
        if (!dialog->key().empty()) {
            m_workbench.workspace()->engine().setEndpointKey(chosen.endpointUrl, dialog->key());
        }
        change([chosen](RewriteSetup& setup) { setup = chosen; });
    });
    dialog->open();
}

} // namespace paralens
