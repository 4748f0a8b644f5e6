#include "widgets/views/word_strip.h"

#include "domain/text.h"
#include "widgets/style/theme.h"

#include <QPainter>

#include <algorithm>

namespace paralens {

WordStrip::WordStrip(const ProbeState& state, QWidget* parent) : QWidget(parent), m_state(state) {
    setToolTip(tr("S1: how far the sentence's meaning moves without the word"));
    connect(&state, &ProbeState::selectionChanged, this, [this] {
        adjustSize();
        update();
    });
}

int WordStrip::widthOf(const WordWeight& word) const {
    return std::max(theme::px(24), fontMetrics().horizontalAdvance(QString::fromStdString(word.word))) + 12;
}

QSize WordStrip::sizeHint() const {
    int total = theme::px(24);
    if (const ProbeResult* result = m_state.result()) {
        for (const WordWeight& word : result->set.words) {
            total += widthOf(word);
        }
    }
    return {total, theme::px(36)};
}

void WordStrip::paintEvent(QPaintEvent* /*event*/) {
    const ProbeResult* result = m_state.result();
    if (result == nullptr || result->set.words.empty()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::smallFont());
    painter.setPen(theme::colours().muted);
    painter.drawText(rect().adjusted(2, 0, 0, -2), Qt::AlignBottom, "S1");

    const Variant& selected = result->set.variants[m_state.selected()];
    const bool changesAnswer = result->set.negativesAreAnswers && selected.kind == VariantKind::Negative;
    const std::vector<std::string> present = lowerWords(changesAnswer ? result->query.text : selected.text);
    const double largest = std::max(1e-9, std::ranges::max(result->set.words, {}, &WordWeight::s1).s1);
    for (int left = theme::px(22); const WordWeight& word : result->set.words) {
        const QRectF chip(left + 0.5, 0.5, widthOf(word) - 3, height() - 1);
        left += widthOf(word);
        painter.setPen(std::ranges::count(present, asciiLower(word.word)) > 0
                           ? QPen(Qt::NoPen)
                           : QPen(m_state.colourOf(m_state.selected())));
        painter.setBrush(theme::faded(theme::colours().clusters[0], 0.08 + 0.4 * word.s1 / largest));
        painter.drawRoundedRect(chip, 4, 4);
        painter.setPen(theme::colours().text);
        painter.setFont(font());
        painter.drawText(chip.adjusted(0, 2, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                         QString::fromStdString(word.word));
        painter.setFont(theme::smallFont());
        painter.drawText(chip.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                         QString::number(word.s1, 'f', 2));
    }
}

} // namespace paralens
