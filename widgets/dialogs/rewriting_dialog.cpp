#include "widgets/dialogs/rewriting_dialog.h"

#include "domain/error.h"
#include "language/generators/prompt.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace paralens {

RewritingDialog::RewritingDialog(RewriteSetup setup, std::shared_ptr<Workspace> workspace, QWidget* parent)
    : FormDialog(tr("Generators"), tr("Use"), parent),
      m_setup(std::move(setup)),
      m_workspace(std::move(workspace)) {
    m_preset = addChoice(tr("Preset"), {{tr("The grammar, helped by the language model"), "default"},
                                        {tr("The grammar and WordNet alone"), "grammar"},
                                        {tr("The language model, shown examples"), "language-model"},
                                        {tr("The paper's two prompts, and its critics as printed"), "paper"},
                                        {tr("Back-translation, with no critics"), "back-translation"},
                                        {tr("A paraphrase in one step, with no critics"), "paraphrase"},
                                        {tr("The language model, with no critics"), "no-critics"}});
    m_preset->setCurrentIndex(
        std::max(0, m_preset->findData(QString::fromStdString(m_setup.settings.preset))));
    addModelRows();
    addPromptRows();
    addHelp(tr("Variants are made anew as they are needed. Those made with other settings stay stored."));
    m_problem = theme::makeLabel({}, "warning");
    m_problem->setWordWrap(true);
    form()->addRow(m_problem);
    showModelRows();
    showPrompt();
}

void RewritingDialog::addModelRows() {
    const RewriteSettings& settings = m_setup.settings;
    m_source = addChoice(tr("Language model"),
                         {{tr("SmolLM2, 135M (the default)"), "default"},
                          {tr("A Llama or Qwen2 checkpoint in a folder"), "folder"},
                          {tr("A chat endpoint, to which this project's texts are sent"), "endpoint"}});
    m_folder = addPath(tr("Folder"), PathField::Kind::Folder,
                       tr("With config.json, tokenizer.json and safetensors"));
    m_url = addLine(tr("Address"), tr("Such as http://localhost:8080/v1. It stays out of the project"));
    m_chatModel = addLine(tr("Model"), tr("Its name on that server"));
    m_key = addLine(tr("Key"), tr("Forgotten when ParaLens closes. If empty, PARALENS_API_KEY"));
    m_key->setEchoMode(QLineEdit::Password);
    m_source->setCurrentIndex(!settings.chatModel.empty() ? 2 : settings.usesDefaultModel() ? 0 : 1);
    const QSignalBlocker quietFolder(m_folder);
    const QSignalBlocker quietUrl(m_url);
    const QSignalBlocker quietModel(m_chatModel);
    if (settings.languageModel != kDefaultLanguageModel) {
        m_folder->setPaths({settings.languageModel});
    }
    m_url->setText(QString::fromStdString(m_setup.endpointUrl));
    m_chatModel->setText(QString::fromStdString(settings.chatModel));
    connect(m_source, &QComboBox::currentIndexChanged, this, &RewritingDialog::showModelRows);
}

void RewritingDialog::addPromptRows() {
    m_promptName = addChoice(tr("Prompt"), {});
    for (const char* name : promptNames()) {
        m_promptName->addItem(name, name);
    }
    m_prompt = new QPlainTextEdit;
    m_prompt->setAccessibleName(tr("The prompt's text"));
    m_prompt->setTabChangesFocus(true);
    m_prompt->setFixedHeight(210);
    form()->addRow(QString(), m_prompt);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    const auto addButton = [&](const QString& text, const std::function<void()>& act) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
    };
    addButton(tr("Restore this prompt"), [this] {
        m_setup.settings.editedPrompts.erase(chosenIn(m_promptName));
        showPrompt();
    });
    addButton(tr("Take examples from training variants"), [this] { takeExamples(); });
    row->addStretch();
    form()->addRow(QString(), row);
    connect(m_promptName, &QComboBox::currentIndexChanged, this, &RewritingDialog::showPrompt);
    connect(m_prompt, &QPlainTextEdit::textChanged, this, [this] {
        const std::string name = chosenIn(m_promptName);
        const std::string text = m_prompt->toPlainText().toStdString();
        m_setup.settings.editedPrompts[name] = text;
        if (text == promptText(name, {})) {
            m_setup.settings.editedPrompts.erase(name);
        }
        revalidate();
    });
}

void RewritingDialog::showModelRows() {
    form()->setRowVisible(m_folder, chosenIn(m_source) == "folder");
    for (QLineEdit* line : {m_url, m_chatModel, m_key}) {
        form()->setRowVisible(line, chosenIn(m_source) == "endpoint");
    }
    revalidate();
}

void RewritingDialog::showPrompt() {
    m_prompt->setPlainText(QString::fromStdString(promptText(chosenIn(m_promptName), m_setup.settings)));
}

void RewritingDialog::takeExamples() {
    try {
        m_setup.settings.editedPrompts["structure-step"] = promptFromTrainingVariants(*m_workspace);
        m_promptName->setCurrentIndex(m_promptName->findData("structure-step"));
        showPrompt();
    } catch (const Error& error) {
        m_problem->setText(localised(error.what()));
    }
}

RewriteSetup RewritingDialog::setup() const {
    RewriteSetup chosen = m_setup;
    RewriteSettings& settings = chosen.settings;
    const std::string source = chosenIn(m_source);
    settings.preset = chosenIn(m_preset);
    settings.languageModel = source == "folder" ? m_folder->path().string() : kDefaultLanguageModel;
    if (settings.languageModel != m_setup.settings.languageModel) {
        settings.languageModelIdentity.clear();
    }
    settings.chatModel = source == "endpoint" ? typedIn(m_chatModel) : "";
    chosen.endpointUrl = source == "endpoint" ? typedIn(m_url) : "";
    return chosen;
}

std::string RewritingDialog::key() const {
    return typedIn(m_key);
}

bool RewritingDialog::isComplete() const {
    const RewriteSetup chosen = setup();
    m_problem->clear();
    if (chosen.settings.languageModel.empty() ||
        (chosenIn(m_source) == "endpoint" &&
         (chosen.endpointUrl.empty() || chosen.settings.chatModel.empty()))) {
        return false;
    }
    try {
        checked(chosen);
        return true;
    } catch (const std::exception& error) {
        m_problem->setText(localised(error.what()));
        return false;
    }
}

} // namespace paralens
