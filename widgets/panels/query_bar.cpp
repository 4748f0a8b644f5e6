#include "widgets/panels/query_bar.h"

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
      m_base(theme::makeLabel({}, "muted")),
      m_enhanced(theme::makeLabel({}, "muted")),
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

    auto* models = new QGridLayout;
    models->setVerticalSpacing(1);
    models->addWidget(theme::makeLabel(tr("Base"), "base"), 0, 0);
    models->addWidget(m_base, 0, 1);
    models->addWidget(theme::makeLabel(tr("Enhanced"), "enhanced"), 1, 0);
    models->addWidget(m_enhanced, 1, 1);
    models->setColumnMinimumWidth(1, 300);
    auto* top = new QHBoxLayout;
    top->addWidget(m_box, 1);
    top->addWidget(m_probeButton);
    top->addSpacing(18);
    top->addLayout(models);
    top->addWidget(m_trainButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 8);
    layout->addLayout(top);
    layout->addWidget(m_context);
    layout->addWidget(m_caveats);

    const auto probeTyped = [this] { m_workbench.probeText(m_box->text()); };
    connect(m_box, &QLineEdit::returnPressed, this, probeTyped);
    connect(m_probeButton, &QPushButton::clicked, this, probeTyped);
    connect(m_trainButton, &QPushButton::clicked, &workbench, &Workbench::train);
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
    if (!query.hasTruth()) {
        sentences += tr("A typed sentence has no truth: it uses the selected video, %1, and each model's own "
                        "top span.")
                         .arg(name);
    } else if (query.isQuestion()) {
        sentences += tr("A question on %1. The right answer is “%2”.")
                         .arg(name, QString::fromStdString(query.rightAnswer()));
    } else if (query.span) {
        sentences += tr("True of %1 from %2 to %3 s.")
                         .arg(name, QString::number(query.span->startSeconds),
                              QString::number(query.span->endSeconds));
    } else {
        sentences += tr("True of %1 as a whole.").arg(name);
    }
    if (result.base.run || result.enhanced) {
        sentences += result.wordingSeen.front() ? tr("This wording was seen in training.")
                                                : tr("This wording was not seen in training.");
        sentences += result.videoSeen ? tr("The video was seen in training.")
                                      : tr("The video was not seen in training.");
    }
    return sentences.join(' ');
}

void QueryBar::showModels() {
    const ProbeResult* result = m_workbench.probeState().result();
    std::optional<Run> enhanced = m_workbench.status().enhanced;
    bool baseIsTrained = enhanced && enhanced->baseRunId != 0;
    QStringList caveats;
    if (result != nullptr) {
        enhanced = result->enhanced ? result->enhanced->run : std::nullopt;
        baseIsTrained = result->base.run.has_value();
        for (const std::string& caveat : result->caveats) {
            caveats += QString::fromStdString(caveat);
        }
    }
    const std::string& encoder = m_workbench.status().settings.encoder;
    const QString model = encoder == "siglip"
                              ? "SigLIP"
                              : QString::fromStdString(std::filesystem::path(encoder).filename().string());
    m_base->setText(
        (baseIsTrained ? tr("%1 + adapter, trained without the plug-in") : tr("%1, untrained")).arg(model));
    if (!enhanced) {
        m_enhanced->setText(tr("not trained yet"));
    } else {
        const int count = static_cast<int>(enhanced->queries);
        const QString what =
            enhanced->usedLabels
                ? tr("the same with the plug-in, on %n labelled queries", nullptr, count)
                : tr("adapter and plug-in, on %n typed sentences, no labels", nullptr, count);
        m_enhanced->setText(
            enhanced->recipe == "full" ? what : what + " (" + QString::fromStdString(enhanced->recipe) + ")");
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
