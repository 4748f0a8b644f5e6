#include "support/registry.h"
#include "support/sandbox.h"
#include "widgets/dialogs/rewriting_dialog.h"
#include "widgets/dialogs/thresholds_dialog.h"
#include "widgets/panels/rewriting_menu.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTest>

namespace paralens::test {

class RewritingTest : public QObject {
    Q_OBJECT

    Sandbox m_box;
    Engine m_engine{chooseCompute(), ModelLibrary()};
    Workbench m_workbench{m_engine, 0};
    QWidget m_window;
    RewritingMenu* m_menu = new RewritingMenu(m_workbench, &m_window);

    template <class Field>
    static Field* fieldNamed(QWidget* dialog, const QString& name) {
        const QList<Field*> fields = dialog->findChildren<Field*>();
        return *std::ranges::find(fields, name, &QWidget::accessibleName);
    }
    std::size_t positivesShown() {
        const ProbeResult* result = m_workbench.probeState().result();
        return m_workbench.isIdle() && result != nullptr ? result->set.positives().size() - 1 : 99;
    }

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(!m_menu->isEnabled());
        m_box.makeColourDataset();
        m_workbench.openProject(m_box / "project", Project::IfMissing::Create);
        QTRY_VERIFY_WITH_TIMEOUT(m_menu->isEnabled() && m_workbench.isIdle(), 30000);
    }

    void theViewsFollowASlider() {
        REQUIRE_DEFAULT_MODELS();
        m_workbench.import({.videos = {m_box / "videos"}}, m_box / "project");
        QTRY_VERIFY_WITH_TIMEOUT(m_workbench.isIdle() && m_workbench.video() != nullptr, 300000);
        m_workbench.probeText("A woman opens the red door.");
        QTRY_COMPARE_WITH_TIMEOUT(positivesShown(), 4U, 300000);
        m_menu->actions().at(0)->trigger();
        auto* dialog = m_window.findChild<ThresholdsDialog*>();
        QTest::keyClick(dialog->findChild<QSlider*>("min-entailment"), Qt::Key_End);
        QTRY_COMPARE_WITH_TIMEOUT(positivesShown(), 0U, 60000);
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::RestoreDefaults)->click();
        dialog->close();
        QTRY_COMPARE_WITH_TIMEOUT(positivesShown(), 4U, 60000);
        QVERIFY(rewriteSetupOf(*m_workbench.workspace()) == RewriteSetup());
    }

    void variantsStreamInAndKeepTheSelection() {
        REQUIRE_DEFAULT_MODELS();
        ProbeState& state = m_workbench.probeState();
        QString early;
        const QObject listener;
        connect(&state, &ProbeState::resultChanged, &listener, [&] {
            const ProbeResult* result = state.result();
            if (early.isEmpty() && result != nullptr && result->variantsPending &&
                result->set.positives().size() > 1) {
                state.select(result->set.positives()[1]);
                early = state.textOf(state.selected());
            }
        });
        m_workbench.probeText("A man closes the door.");
        QTRY_VERIFY_WITH_TIMEOUT(m_workbench.isIdle(), 300000);
        QVERIFY(!early.isEmpty() && !state.result()->variantsPending);
        QCOMPARE(state.textOf(state.selected()), early);
    }

    void generatorsAreSavedOnlyOnceTheyCanBeUsed() {
        m_menu->actions().at(1)->trigger();
        auto* dialog = m_window.findChild<RewritingDialog*>();
        const QList<QPushButton*> buttons = dialog->findChildren<QPushButton*>();
        QPushButton* use = *std::ranges::find(buttons, true, &QPushButton::isDefault);
        QVERIFY(dialog->setup() == RewriteSetup());
        auto* presets = fieldNamed<QComboBox>(dialog, "Preset");
        QCOMPARE(presets->count(), std::ssize(paralens::presets()));
        presets->setCurrentIndex(presets->findData("grammar"));

        auto* source = fieldNamed<QComboBox>(dialog, "Language model");
        source->setCurrentIndex(source->findData("endpoint"));
        fieldNamed<QLineEdit>(dialog, "Model")->setText("parrot");
        fieldNamed<QLineEdit>(dialog, "Address")->setText("no address");
        QVERIFY(!use->isEnabled());
        source->setCurrentIndex(0);

        dialog->findChild<QPlainTextEdit*>()->setPlainText("Another word");
        QVERIFY(!use->isEnabled());
        dialog->findChild<QPlainTextEdit*>()->setPlainText("Another {word} in {text}:");
        use->click();
        const RewriteSetup expected{
            {.preset = "grammar", .editedPrompts = {{"word-step", "Another {word} in {text}:"}}}};
        QTRY_VERIFY_WITH_TIMEOUT(m_workbench.isIdle() && rewriteSetupOf(*m_workbench.workspace()) == expected,
                                 60000);
    }
};

PARALENS_TEST(rewriting, RewritingTest)

} // namespace paralens::test

#include "rewriting_test.moc"
