#include "widgets/panels/model_picker.h"

#include "widgets/style/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace paralens {

ModelPicker::ModelPicker(Workbench& workbench, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_base(new QComboBox), m_enhanced(new QComboBox) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->setColumnStretch(1, 1);
    layout->setColumnMinimumWidth(1, 200);
    setMaximumWidth(460);
    for (int row = 0; const auto& [box, title, role] : {std::tuple{m_base, tr("Base"), "base"},
                                                        std::tuple{m_enhanced, tr("Enhanced"), "enhanced"}}) {
        box->setObjectName(role);
        box->setAccessibleName(title);
        box->setFont(theme::smallFont());
        box->setFixedHeight(21);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(theme::makeLabel(title, role), row, 0);
        layout->addWidget(box, row++, 1);
        connect(box, &QComboBox::activated, this, &ModelPicker::pick);
    }
    connect(&workbench, &Workbench::statusChanged, this, &ModelPicker::showModels);
    connect(&workbench.probeState(), &ProbeState::resultChanged, this, &ModelPicker::showModels);
    showModels();
}

QString ModelPicker::describe(const ResolvedModel& model) {
    const QString name = QString::fromStdString(model.name.model);
    if (model.runs.empty()) {
        return model.kind == ModelKind::Files
                   ? tr("%1: imported results").arg(QString::fromStdString(model.label()))
               : model.kind == ModelKind::Worker ? tr("%1: a live worker").arg(name)
                                                 : tr("%1, untrained").arg(name);
    }
    const Run& run = model.runs.front();
    const int count = static_cast<int>(run.queries);
    const QString what = !run.architecture.empty() ? tr("on %n labelled queries", nullptr, count)
                         : run.recipe == "base"    ? tr("adapter without the plug-in")
                         : run.usedLabels
                             ? tr("adapter and plug-in, on %n labelled queries", nullptr, count)
                             : tr("adapter and plug-in, on %n typed sentences, no labels", nullptr, count);
    return tr("%1: %2").arg(QString::fromStdString(model.label()), what);
}

void ModelPicker::showModels() {
    QStringList descriptions;
    m_names.clear();
    for (const ResolvedModel& model : m_workbench.status().models) {
        m_names.push_back(model.name);
        descriptions += describe(model);
    }
    // The status is read again and again while a job runs, and a list that is open must stay so.
    if (std::exchange(m_descriptions, descriptions) != descriptions || m_enhanced->count() == 0) {
        for (QComboBox* box : {m_base, m_enhanced}) {
            box->clear();
            box->addItems(descriptions);
        }
        m_enhanced->addItem(tr("none"));
    }
    ModelPair shown = m_workbench.models();
    if (const ProbeResult* result = m_workbench.probeState().result()) {
        shown = {result->base.model.name,
                 result->enhanced ? std::optional(result->enhanced->model.name) : std::nullopt};
    }
    for (const auto& [box, name] :
         {std::pair{m_base, shown.base}, {m_enhanced, shown.enhanced.value_or(ModelName())}}) {
        if (const int index = static_cast<int>(std::ranges::find(m_names, name) - m_names.begin());
            index != box->currentIndex()) {
            box->setCurrentIndex(index);
        }
        box->setToolTip(theme::toolTipOf(box->currentText()));
    }
    setEnabled(!m_names.empty());
}

void ModelPicker::pick() {
    const auto nameIn = [this](const QComboBox* box) {
        return box->currentIndex() >= 0 && box->currentIndex() < std::ssize(m_names)
                   ? std::optional(m_names[box->currentIndex()])
                   : std::nullopt;
    };
    if (const std::optional<ModelName> base = nameIn(m_base)) {
        m_workbench.chooseModels({*base, nameIn(m_enhanced)});
    }
}

} // namespace paralens
