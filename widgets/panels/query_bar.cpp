#include "widgets/panels/query_bar.h"

#include "widgets/panels/model_picker.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace paralens {

QueryBar::QueryBar(Workbench& workbench, QWidget* parent)
    : QFrame(parent),
      m_workbench(workbench),
      m_box(new QLineEdit),
      m_probeButton(new QPushButton(tr("Probe"))),
      m_context(theme::makeLabel({}, "muted")),
      m_caveats(theme::makeLabel({}, "warning")),

      m_trainButton(new QPushButton) {
    setObjectName("card");
    m_box->setObjectName("queryBox");
    m_box->setAccessibleName(tr("Query"));
    m_box->setPlaceholderText(tr("Describe a moment of the selected video"));
    m_probeButton->setProperty("primary", true);
    m_probeButton->setMinimumHeight(34);
    m_trainButton->setObjectName("trainButton");
    m_trainButton->setMinimumHeight(34);
    m_context->setObjectName("context");
    for (QLabel* label : {m_context, m_caveats}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_caveats->setWordWrap(true);

    auto* table = new QPushButton(tr("Robustness…"));
    table->setObjectName("tableButton");
    table->setMinimumHeight(34);
    table->setEnabled(false);
    connect(table, &QPushButton::clicked, this, &QueryBar::tableRequested);
    connect(&workbench, &Workbench::statusChanged, table,
            [this, table] { table->setEnabled(!m_workbench.status().splits.empty()); });
    auto* top = new QHBoxLayout;
    top->addWidget(m_box, 1);
    top->addWidget(m_probeButton);
    top->addSpacing(18);
    top->addWidget(new ModelPicker(workbench));
    top->addWidget(m_trainButton);
    top->addWidget(table);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 8);
    layout->addLayout(top);
    layout->addWidget(m_context);
    layout->addWidget(m_caveats);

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
    m_box->setEnabled(m_workbench.video() != nullptr);
    m_probeButton->setEnabled(m_box->isEnabled());
    showModels();
}

QString QueryBar::contextOf(const ProbeResult& result) const {
    const Query& query = result.query;
    const QString name = QString::fromStdString(result.video.name());
    QStringList sentences;
    if (!query.labelled) {
        sentences += tr("The dataset withholds this query's label.");
    } else if (query.isTyped()) {
        sentences += tr("A typed sentence has no truth: it uses the selected video, %1, and each model's own "
                        "top span.")
                         .arg(name);
    } else if (query.isQuestion()) {
        sentences += tr("A question on %1. The right answer is “%2”.")
                         .arg(name, QString::fromStdString(query.rightAnswer()));
    } else if (!query.otherSpans.empty()) {
        sentences += tr("True of %1 in %2 spans.").arg(name, QString::number(query.otherSpans.size() + 1));
    } else if (query.span) {
        sentences += tr("True of %1 from %2 to %3 s.")
                         .arg(name, QString::number(query.span->startSeconds),
                              QString::number(query.span->endSeconds));
    } else {
        sentences += tr("True of %1 as a whole.").arg(name);
    }
    if (!result.frozenIn.empty()) {
        sentences +=
            tr("The variants are those of the test set “%1”.").arg(QString::fromStdString(result.frozenIn));
    }
    if (result.hasOtherSeeds) {
        sentences += tr("The first seed is shown.");
    }
    if (result.base.run() != nullptr || (result.enhanced && result.enhanced->run() != nullptr)) {
        sentences += result.wordingSeen.front() ? tr("This wording was seen in training.")
                                                : tr("This wording was not seen in training.");
        sentences += result.videoSeen ? tr("The video was seen in training.")
                                      : tr("The video was not seen in training.");
    }
    return sentences.join(' ');
}

void QueryBar::showModels() {
    const ProbeResult* result = m_workbench.probeState().result();
    const bool enhanced = result != nullptr ? result->enhanced && result->enhanced->run() != nullptr
                                            : m_workbench.models().enhanced.has_value();
    QStringList caveats;
    if (result != nullptr) {
        std::ranges::transform(result->caveats, std::back_inserter(caveats), QString::fromStdString);
    }
    m_trainButton->setText(m_workbench.isTraining() ? tr("Training…")
                           : enhanced               ? tr("Train again")
                                                    : tr("Train"));
    m_trainButton->setEnabled(m_workbench.video() != nullptr && !m_workbench.isTraining());
    m_context->setText(result != nullptr ? contextOf(*result) : QString());
    m_context->setToolTip(theme::toolTipOf(m_context->text()));
    m_caveats->setText(caveats.join(' '));
    m_caveats->setVisible(!caveats.isEmpty());
}

} // namespace paralens
