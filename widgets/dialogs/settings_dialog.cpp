#include "widgets/dialogs/settings_dialog.h"

#include "widgets/state/preferences.h"

#include <QAction>
#include <QComboBox>

namespace paralens {

SettingsDialog::SettingsDialog(QWidget* parent)
    : FormDialog(tr("Settings"), tr("Save"), parent),
      m_theme(addChoice(tr("Theme"), {{tr("Dark"), {}}, {tr("Light"), {}}})),
      // Each language names itself.
      m_language(addChoice(
          tr("Language"),
          {{tr("As the system"), {}}, {"English", "en"}, {"简体中文（由模型翻译，未经人工审校）", "zh_CN"}})),
      m_size(addChoice(tr("Size"), {})),
      m_device(
          addChoice(tr("Networks run on"), {{tr("The GPU, if there is one"), {}}, {tr("The CPU"), {}}})) {
    for (const int percent : {80, 90, 100, 110, 125, 150, 200}) {
        m_size->addItem(tr("%1% of the screen's own scale").arg(percent), percent);
    }
    addHelp(
        tr("The theme changes at once, and the rest when ParaLens next starts. The Chinese translation was "
           "made by a language model, and no person has checked it."));
    const Preferences preferences = Preferences::load();
    m_theme->setCurrentIndex(static_cast<int>(theme::mode()));
    m_language->setCurrentIndex(std::max(0, m_language->findData(preferences.language)));
    m_size->setCurrentIndex(std::max(0, m_size->findData(preferences.sizePercent)));
    m_device->setCurrentIndex(preferences.avoidsGpu ? 1 : 0);
}

QAction* SettingsDialog::actionFor(QWidget* window) {
    auto* action = new QAction(tr("Se&ttings…"), window);
    action->setShortcut(tr("Ctrl+,"));
    connect(action, &QAction::triggered, window, [window] { (new SettingsDialog(window))->open(); });
    return action;
}

void SettingsDialog::accept() {
    const Preferences preferences{static_cast<theme::Mode>(m_theme->currentIndex()),
                                  m_language->currentData().toString(), m_size->currentData().toInt(),
                                  m_device->currentIndex() == 1};
    preferences.save();
    FormDialog::accept();
    if (preferences.mode != theme::mode()) {
        theme::apply(preferences.mode);
    }
}

} // namespace paralens
