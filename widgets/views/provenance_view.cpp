#include "widgets/views/provenance_view.h"

#include "demo/provenance.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

namespace paralens {

ProvenanceView::ProvenanceView(const ProbeState& state, QWidget* parent)
    : QTextBrowser(parent), m_state(state) {
    setAccessibleName(tr("What ran"));
    connect(&state, &ProbeState::resultChanged, this, &ProvenanceView::refresh);
    refresh();
}

void ProvenanceView::setCredits(const std::string& credits) {
    m_credits = QString::fromStdString(credits);
    refresh();
}

void ProvenanceView::refresh() {
    QString html;
    const auto add = [&](const QString& heading, const QColor& colour, const auto& sentences) {
        html += QString("<p style='color:%1; font-weight:600; margin:%2px 0 4px 0'>%3</p>")
                    .arg(colour.name(), html.isEmpty() ? "0" : "14", heading.toHtmlEscaped());
        for (const auto& sentence : sentences) {
            html += "<p style='margin:2px 0 2px 14px'>" + localised(sentence).toHtmlEscaped() + "</p>";
        }
    };
    const theme::Colours& colours = theme::colours();
    if (const ProbeResult* result = m_state.result()) {
        add(tr("Base: %1").arg(QString::fromStdString(result->base.model.label())), colours.base,
            whatRan(result->base.model));
        if (result->enhanced) {
            add(tr("Enhanced: %1").arg(QString::fromStdString(result->enhanced->model.label())),
                colours.enhanced, whatRan(result->enhanced->model));
        }
        add(tr("Variants"), colours.text, whatRewrote(*result));
    }
    add(tr("Departures from the paper"), colours.text, departuresFromPaper());
    if (!m_credits.isEmpty()) {
        html += QString("<p style='color:%1'>%2</p>").arg(colours.muted.name(), m_credits.toHtmlEscaped());
    }
    setHtml(html);
}

} // namespace paralens
