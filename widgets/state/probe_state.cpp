#include "widgets/state/probe_state.h"

#include "widgets/style/theme.h"
#include "workflows/probe/wordings.h"

#include <utility>

namespace paralens {

ProbeState::ProbeState(QObject* parent) : QObject(parent) {
    theme::onChange(this, &ProbeState::announce);
}

void ProbeState::setResult(std::shared_ptr<const ProbeResult> result) {
    const bool goesOn = result && m_result && m_result->variantsPending && result->query == m_result->query &&
                        result->base.outcomes.contains(m_selected) &&
                        result->set.variants[m_selected].text == m_result->set.variants[m_selected].text;
    if (goesOn ? m_selected == 0 : !result || !m_result || result->set != m_result->set) {
        m_selected = result ? result->focus : 0;
    }
    m_result = std::move(result);
    m_tags.clear();
    if (m_result) {
        std::ranges::transform(tagsOf(m_result->set), std::back_inserter(m_tags), QString::fromStdString);
    }
    announce();
}

void ProbeState::announce() {
    updateWordings();
    Q_EMIT resultChanged();
    Q_EMIT wordingsChanged();
    Q_EMIT selectionChanged();
}

void ProbeState::clear(const QString& advice) {
    m_advice = advice;
    setResult(nullptr);
}

void ProbeState::select(int variant) {
    if (variant == m_selected || !m_result || !m_result->base.outcomes.contains(variant)) {
        return;
    }
    m_selected = variant;
    if (updateWordings()) {
        Q_EMIT wordingsChanged();
    }
    Q_EMIT selectionChanged();
}

void ProbeState::setShowsAllNegatives(bool all) {
    m_showsAllNegatives = all;
    if (updateWordings()) {
        Q_EMIT wordingsChanged();
        Q_EMIT selectionChanged();
    }
}

void ProbeState::setFilter(const QString& text) {
    m_filter = text;
    announce();
}

bool ProbeState::passesFilter(int variant) const {
    return variant == 0 || variant == m_selected || textOf(variant).contains(m_filter, Qt::CaseInsensitive);
}

bool ProbeState::updateWordings() {
    std::vector<int> wordings;
    if (m_result) {
        wordings = mainWordingsOf(
            *m_result, [this](int variant) { return m_showsAllNegatives || variant == m_selected; });
        std::erase_if(wordings, [this](int variant) { return !passesFilter(variant); });
    }
    return std::exchange(m_wordings, wordings) != wordings;
}

QString ProbeState::textOf(int variant) const {
    return QString::fromStdString(m_result->set.variants[variant].text);
}

QColor ProbeState::colourOf(int variant) const {
    const VariantKind kind = m_result->set.variants[variant].kind;
    return kind == VariantKind::Original   ? theme::colours().text
           : kind == VariantKind::Positive ? theme::colours().truth
                                           : theme::colours().negative;
}

QString ProbeState::componentName(Component component) {
    const QStringList names{{}, tr("subject"), tr("verb"), tr("object"), tr("modifier"), tr("preposition")};
    return names[static_cast<int>(component)];
}

} // namespace paralens
