#include "widgets/state/probe_state.h"

#include "widgets/style/theme.h"

#include <utility>

namespace paralens {

void ProbeState::setResult(std::shared_ptr<const ProbeResult> result) {
    const bool goesOn = result && m_result && m_result->variantsPending && result->query == m_result->query &&
                        result->base.outcomes.contains(m_selected) &&
                        result->set.variants[m_selected].text == m_result->set.variants[m_selected].text;
    if (!goesOn && (!result || !m_result || result->set != m_result->set)) {
        m_selected = 0;
    }
    m_result = std::move(result);
    assignTags();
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

bool ProbeState::updateWordings() {
    std::vector<int> wordings;
    if (m_result) {
        const VariantSet& set = m_result->set;
        wordings = set.positives();
        for (const auto& entry : m_result->base.outcomes) {
            const Variant& variant = set.variants[entry.first];
            if (variant.kind == VariantKind::Negative &&
                (variant.parent == 0 || m_showsAllNegatives || entry.first == m_selected)) {
                wordings.push_back(entry.first);
            }
        }
    }
    return std::exchange(m_wordings, wordings) != wordings;
}

void ProbeState::assignTags() {
    m_tags.clear();
    if (!m_result) {
        return;
    }
    int positives = 0;
    int negatives = 0;
    std::map<Component, int> numbers;
    for (const Variant& variant : m_result->set.variants) {
        QString tag;
        if (variant.kind == VariantKind::Original) {
            tag = "Q";
        } else if (variant.kept() && variant.kind == VariantKind::Positive) {
            tag = "P" + QString::number(++positives);
        } else if (variant.kept()) {
            const bool isNew = variant.parent == 0 || !numbers.contains(variant.component);
            const int number = isNew ? ++negatives : numbers[variant.component];
            numbers.emplace(variant.component, number);
            tag = "N" + QString::number(number) +
                  (variant.parent > 0 ? "·" + m_tags[variant.parent] : QString());
        }
        m_tags += tag;
    }
}

QString ProbeState::textOf(int variant) const {
    return QString::fromStdString(m_result->set.variants[variant].text);
}

QColor ProbeState::colourOf(int variant) const {
    const VariantKind kind = m_result->set.variants[variant].kind;
    return kind == VariantKind::Original   ? theme::kText
           : kind == VariantKind::Positive ? theme::kTruth
                                           : theme::kNegative;
}

QString ProbeState::componentName(Component component) {
    const QStringList names{{}, tr("subject"), tr("verb"), tr("object"), tr("modifier"), tr("preposition")};
    return names[static_cast<int>(component)];
}

} // namespace paralens
