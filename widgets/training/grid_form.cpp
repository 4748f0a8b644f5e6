#include "widgets/training/grid_form.h"

#include "domain/error.h"
#include "domain/text.h"
#include "language/settings.h"
#include "models/architectures.h"
#include "widgets/dialogs/form_dialog.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"
#include "workflows/project_status.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace paralens {
namespace {

QString fromView(std::string_view text) {
    return QString::fromStdString(std::string(text));
}

void addTick(QListWidget& list, const QString& text, std::string_view value, const QString& toolTip,
             bool isTicked) {
    auto* item = new QListWidgetItem(text, &list);
    item->setData(Qt::UserRole, fromView(value));
    item->setToolTip(toolTip.isEmpty() ? QString() : theme::toolTipOf(toolTip));
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
}

std::vector<std::string> tickedIn(const QListWidget& list) {
    std::vector<std::string> values;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            values.push_back(list.item(row)->data(Qt::UserRole).toString().toStdString());
        }
    }
    return values;
}

QString settingsHelp() {
    QStringList lines;
    for (const SettingField& field : settingFields()) {
        lines += GridForm::tr("%1: %2").arg(field.name, localised(field.summary));
    }
    return theme::toolTipOf(lines.join('\n'));
}

} // namespace

GridForm::GridForm(const ProjectStatus& status, std::optional<Task> task, std::uint64_t firstSeed,
                   QWidget* parent)
    : QWidget(parent),
      m_firstSeed(firstSeed),
      m_features(new QComboBox),
      m_text(new QComboBox),
      m_seeds(new QSpinBox),
      m_settings(new QLineEdit),
      m_approved(new QCheckBox(tr("Approved variants only"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    m_models = addList(tr("Models"), 7);
    m_recipes = addList(tr("Recipes"), 7);
    m_generators = addList(tr("Generators of variants"), 4);
    addModels(status, task);
    addTick(*m_recipes, fromView(kBestRecipe), kBestRecipe,
            tr("The recipe that did best for each model on validation data"), true);
    for (const Recipe& recipe : recipes()) {
        addTick(*m_recipes, fromView(recipe.name), recipe.name, localised(recipe.summary), false);
    }
    for (const Preset& preset : presets()) {
        addTick(*m_generators, preset.name, preset.name, {}, preset.name == status.preset);
    }

    m_text->addItem(tr("Each model's own"));
    m_text->addItem(tr("MiniLM, tuned"), "tuned");
    m_text->addItem(tr("MiniLM, frozen"), "frozen");
    m_text->addItem(tr("LSTM"), "lstm");
    m_text->setToolTip(tr("Of the models for grounding and for questions"));
    m_seeds->setRange(1, static_cast<int>(kMostSeeds));
    m_settings->setPlaceholderText(tr("such as %1").arg("epochs=20"));
    m_settings->setToolTip(settingsHelp());
    auto* form = new QFormLayout;
    form->setContentsMargins(0, 6, 0, 0);
    for (const auto& [name, field] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("Features"), m_features},
                                                             {tr("Text side"), m_text},
                                                             {tr("Seeds"), m_seeds},
                                                             {tr("Settings"), m_settings}}) {
        field->setAccessibleName(name);
        form->addRow(theme::makeLabel(name, "muted"), field);
    }
    form->setRowVisible(m_features, m_features->count() > 1);
    form->addRow(m_approved);
    column->addLayout(form);
}

QListWidget* GridForm::addList(const QString& title, int stretch) {
    auto* list = new QListWidget;
    list->setAccessibleName(title);
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setGridSize({142, 21});
    list->setMinimumHeight(48);
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->addWidget(theme::makeLabel(title, "title"));
    column->addWidget(list, stretch);
    connect(list, &QListWidget::itemChanged, this, &GridForm::changed);
    return list;
}

void GridForm::addModels(const ProjectStatus& status, std::optional<Task> task) {
    for (const ResolvedModel& model : status.models) {
        if (model.runs.empty() && model.kind != ModelKind::Files &&
            (model.kind != ModelKind::Encoder || status.videoFiles > 0)) {
            const QString name = QString::fromStdString(model.name.model);
            m_features->addItem(name, name);
        }
    }
    bool isTicked = false;
    for (const Architecture& architecture : architectures()) {
        if (task && architecture.task == task) {
            addTick(*m_models, fromView(architecture.name), architecture.name,
                    localised(architecture.summary),
                    architecture.isReduced && !std::exchange(isTicked, true));
        }
    }
    addTick(*m_models, tr("adapter"), {}, localised(adapterArchitecture().summary), !isTicked);
}

bool GridForm::isComplete() const {
    return std::ranges::none_of(std::array{m_models, m_recipes, m_generators},
                                [](const QListWidget* list) { return tickedIn(*list).empty(); });
}

Grid GridForm::grid() const {
    Grid grid{.models = {},
              .recipes = tickedIn(*m_recipes),
              .generators = tickedIn(*m_generators),
              .seeds = seedsFrom(m_firstSeed, m_seeds->value()),
              .approvedOnly = m_approved->isChecked()};
    const SettingTexts settings = parseSettings(typedIn(m_settings));
    SettingTexts unused = settings;
    for (const std::string& name : tickedIn(*m_models)) {
        const Architecture& architecture = name.empty() ? adapterArchitecture() : *architectureNamed(name);
        ModelChoice& choice = grid.models.emplace_back(
            name.empty() ? ModelChoice{chosenIn(m_features)} : ModelChoice{name, chosenIn(m_features)});
        if (architecture.hasOwnTextSide() && m_text->currentIndex() > 0) {
            choice.settings["text"] = chosenIn(m_text);
        }
        for (const SettingField& field : settingFields()) {
            if (architecture.has(field) && settings.contains(field.name)) {
                choice.settings[field.name] = settings.at(field.name);
                unused.erase(field.name);
            }
        }
    }
    if (!unused.empty()) {
        throw Error("The setting " + inQuotes(unused.begin()->first), "none of the ticked models has it");
    }
    return grid;
}

} // namespace paralens
