#include "widgets/panels/rewriting_menu.h"

#include "domain/error.h"
#include "widgets/dialogs/rewriting_dialog.h"
#include "widgets/dialogs/thresholds_dialog.h"
#include "widgets/style/language.h"

namespace paralens {

RewritingMenu::RewritingMenu(Workbench& workbench, QWidget* window)
    : QMenu(tr("&Variants"), window), m_workbench(workbench) {
    addAction(tr("&Thresholds…"), this, [this] { withSetup(&RewritingMenu::showThresholds); });
    addAction(tr("&Generators…"), this, [this] { withSetup(&RewritingMenu::showGenerators); });
    setEnabled(workbench.workspace() != nullptr);
    connect(&workbench, &Workbench::projectChanged, this, [this] {
        setEnabled(true);
        delete m_thresholds;
    });
}

RewriteSetup RewritingMenu::setupOf(Workspace& workspace) {
    const std::string stored = workspace.project().rewriteSettings();
    try {
        RewriteSettings::fromJson(stored);
    } catch (const Error&) {
        return {};
    }
    return rewriteSetupOf(workspace);
}

void RewritingMenu::withSetup(void (RewritingMenu::*open)(const RewriteSetup&)) {
    try {
        (this->*open)(setupOf(*m_workbench.workspace()));
    } catch (const std::exception& error) {
        Q_EMIT m_workbench.failed(localised(error.what()));
    }
}

void RewritingMenu::change(const std::function<void(RewriteSetup&)>& edit) {
    m_workbench.changeVariants([edit, workspace = m_workbench.workspace()](Project& /*project*/) {
        RewriteSetup setup = setupOf(*workspace);
        edit(setup);
        saveRewriteSetup(*workspace, setup);
    });
}

void RewritingMenu::showThresholds(const RewriteSetup& stored) {
    if (m_thresholds == nullptr) {
        auto* dialog = new ThresholdsDialog(stored.settings, parentWidget());
        // Only what has moved is written, since a command may have changed the rest meanwhile.
        connect(dialog, &ThresholdsDialog::moved, this, [this, dialog, shown = stored.settings]() mutable {
            const RewriteSettings before = shown;
            shown.thresholds = dialog->thresholds();
            shown.positives = dialog->positives();
            change([before, after = shown](RewriteSetup& setup) {
                for (const ThresholdField& field : thresholdFields()) {
                    if (after.thresholds.*field.value != before.thresholds.*field.value) {
                        setup.settings.thresholds.*field.value = after.thresholds.*field.value;
                    }
                }
                if (after.positives != before.positives) {
                    setup.settings.positives = after.positives;
                }
            });
        });
        m_thresholds = dialog;
    }
    m_thresholds->show();
    m_thresholds->raise();
}

void RewritingMenu::showGenerators(const RewriteSetup& stored) {
    auto* dialog = new RewritingDialog(stored, m_workbench.workspace(), parentWidget());
    // An endpoint is agreed to for one project.
    connect(&m_workbench, &Workbench::projectChanged, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const RewriteSetup chosen = dialog->setup();
        if (!dialog->key().empty()) {
            m_workbench.workspace()->engine().setEndpointKey(chosen.endpointUrl, dialog->key());
        }
        change([chosen](RewriteSetup& setup) {
            const RewriteSetup current = std::exchange(setup, chosen);
            setup.settings.thresholds = current.settings.thresholds;
            setup.settings.positives = current.settings.positives;
        });
    });
    dialog->open();
}

} // namespace paralens
