#include "widgets/views/case_caption.h"

#include "demo/provenance.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace paralens {

CaseCaption::CaseCaption(const ProbeState& state, QWidget* parent)
    : QWidget(parent),
      m_state(state),
      m_source(theme::makeLabel({}, "badge")),
      m_context(theme::makeParagraph({}, "muted")),
      m_caveats(theme::makeParagraph({}, "caveat")) {
    m_source->setObjectName("source");
    m_context->setObjectName("context");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->setRowMinimumHeight(0, theme::px(20));
    layout->setColumnStretch(1, 1);
    layout->addWidget(m_source, 0, 0, Qt::AlignVCenter);
    layout->addWidget(m_context, 0, 1);
    layout->addWidget(m_caveats, 1, 1);
    connect(&state, &ProbeState::resultChanged, this, &CaseCaption::refresh);
    refresh();
}

QString CaseCaption::contextOf(const ProbeResult& result) {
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

void CaseCaption::showSource(const ProbeResult& result) {
    const QStringList names{tr("Live"), tr("Cached"), tr("Imported")};
    const QStringList meanings{
        tr("Live: the model has just scored these wordings, on the video's stored frames."),
        tr("Cached: these results were worked out when the demo was made."),
        tr("Imported: these results come from a file, and the model ran elsewhere.")};
    const auto base = static_cast<int>(sourceOf(result.base, result));
    const auto enhanced =
        static_cast<int>(sourceOf(result.enhanced ? *result.enhanced : result.base, result));
    m_source->setText(base == enhanced ? names[base]
                                       : tr("Base: %1 · Enhanced: %2").arg(names[base], names[enhanced]));
    m_source->setToolTip(
        theme::toolTipOf(base == enhanced ? meanings[base] : meanings[base] + '\n' + meanings[enhanced]));
}

void CaseCaption::refresh() {
    const ProbeResult* result = m_state.result();
    m_source->setVisible(result != nullptr);
    if (result == nullptr) {
        m_context->clear();
        m_caveats->hide();
        return;
    }
    showSource(*result);
    QStringList caveats;
    if (result->base.outcomes.at(0).isWeak || (result->enhanced && result->enhanced->outcomes.at(0).isWeak)) {
        caveats +=
            tr("Weak evidence: where a span is dashed, an unrelated sentence scores higher on this video.");
    }
    std::ranges::transform(result->caveats, std::back_inserter(caveats), localised);
    m_context->setText(contextOf(*result));
    m_caveats->setText(caveats.join(' '));
    m_caveats->setVisible(!caveats.isEmpty());
}

} // namespace paralens
