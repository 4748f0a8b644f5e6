#include "widgets/panels/query_bar.h"

#include "widgets/panels/model_picker.h"
#include "widgets/views/case_caption.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace paralens {

QueryBar::QueryBar(Workbench& workbench, QWidget* parent)
    : QFrame(parent),
      m_workbench(workbench),
      m_box(new QLineEdit),
      m_probeButton(new QPushButton(tr("Probe"))),
      m_trainButton(new QPushButton) {
    setObjectName("card");
    m_box->setObjectName("queryBox");
    m_box->setAccessibleName(tr("Query"));
    m_box->setPlaceholderText(tr("Describe a moment of the selected video"));
    m_probeButton->setProperty("primary", true);
    m_probeButton->setMinimumHeight(34);
    m_trainButton->setObjectName("trainButton");
    m_trainButton->setMinimumHeight(34);

    auto* table = new QPushButton(tr("Robustness…"));
    table->setObjectName("tableButton");
    table->setMinimumHeight(34);
    table->setEnabled(false);
    connect(table, &QPushButton::clicked, this, &QueryBar::tableRequested);
    connect(&workbench, &Workbench::statusChanged, table,
            [this, table] { table->setEnabled(!m_workbench.status().splits.empty()); });
    auto* top = new QHBoxLayout;
    top->addWidget(m_box, 6);
    top->addWidget(m_probeButton);
    top->addSpacing(10);
    top->addWidget(new ModelPicker(workbench), 5);
    top->addWidget(m_trainButton);
    top->addWidget(table);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 12, 6);
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(new CaseCaption(workbench.probeState()));

    const auto probeTyped = [this] { m_workbench.probeText(m_box->text()); };
    connect(m_box, &QLineEdit::returnPressed, this, probeTyped);
    connect(m_probeButton, &QPushButton::clicked, this, probeTyped);
    connect(m_trainButton, &QPushButton::clicked, &workbench, qOverload<>(&Workbench::train));
    connect(&workbench, &Workbench::selectionChanged, this, &QueryBar::showQuery);
    connect(&workbench, &Workbench::statusChanged, this, &QueryBar::showModels);
    connect(&workbench.probeState(), &ProbeState::resultChanged, this, &QueryBar::showModels);
    showQuery();
}

void QueryBar::focusBox() {
    m_box->setFocus();
    m_box->selectAll();
}

void QueryBar::showQuery() {
    m_box->setText(m_workbench.query() ? QString::fromStdString(m_workbench.query()->text) : QString());
    m_box->setCursorPosition(m_box->hasFocus() ? static_cast<int>(m_box->text().size()) : 0);
    m_box->setEnabled(m_workbench.video() != nullptr);
    m_probeButton->setEnabled(m_box->isEnabled());
    showModels();
}

void QueryBar::showModels() {
    const ProbeResult* result = m_workbench.probeState().result();
    const bool enhanced = result != nullptr ? result->enhanced && result->enhanced->run() != nullptr
                                            : m_workbench.models().enhanced.has_value();
    m_trainButton->setText(m_workbench.isTraining() ? tr("Training…")
                           : enhanced               ? tr("Train again")
                                                    : tr("Train"));
    m_trainButton->setEnabled(m_workbench.video() != nullptr && !m_workbench.isTraining());
}

} // namespace paralens
