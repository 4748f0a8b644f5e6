#include "widgets/views/variants_view.h"

#include "widgets/items/glossary.h"
#include "widgets/items/roles.h"
#include "widgets/style/filter_box.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"
#include "widgets/views/note_delegate.h"

#include <QBoxLayout>
#include <QPainter>
#include <QTreeView>

namespace paralens {
namespace {

/// Shortens the unchanged opening of a text whose change would otherwise fall off the end.
void makeRoomForChange(std::vector<DiffRun>& runs, const QFontMetrics& metrics, int width) {
    if (runs.size() < 2 || runs.front().kind != DiffRun::Kind::Same) {
        return;
    }
    int left = width - 4;
    for (const DiffRun& run : std::span(runs).subspan(1)) {
        const bool isTail = &run == &runs.back() && run.kind == DiffRun::Kind::Same;
        left -= std::min(metrics.horizontalAdvance(run.text), isTail ? width / 8 : width);
    }
    runs.front().text = metrics.elidedText(runs.front().text, Qt::ElideLeft, std::max(left, width / 6));
}

/// New words are coloured and underlined; those that they replaced are struck out.
class DiffDelegate : public NoteDelegate {
public:
    DiffDelegate(const ProbeState& state, const VariantModel& model, QObject* parent)
        : NoteDelegate(parent), m_state(state), m_model(model) {}

protected:
    void paintText(QPainter& painter, const QRect& room, const QModelIndex& index) const override {
        if (!index.parent().isValid()) {
            NoteDelegate::paintText(painter, room, index);
            return;
        }
        const int variant = index.data(kVariantRole).toInt();
        const QFont plain = painter.font();
        const QString tag = m_state.tagOf(variant);
        painter.setFont(theme::smallFont(QFont::Bold));
        painter.setPen(m_state.colourOf(variant));
        painter.drawText(room, Qt::AlignVCenter, tag);
        QRect rest = room.adjusted(theme::px(tag.isEmpty() ? 0 : tag.size() > 2 ? 42 : 24), 0, 0, 0);
        std::vector<DiffRun> runs = m_model.diffOf(variant);
        painter.setFont(plain);
        makeRoomForChange(runs, painter.fontMetrics(), rest.width());
        for (const DiffRun& run : runs) {
            QFont font = plain;
            font.setUnderline(run.kind == DiffRun::Kind::Added);
            font.setStrikeOut(run.kind == DiffRun::Kind::Removed);
            painter.setFont(font);
            painter.setPen(font.underline()   ? m_state.colourOf(variant)
                           : font.strikeOut() ? theme::colours().muted
                                              : theme::colours().text);
            const QString shown = painter.fontMetrics().elidedText(run.text, Qt::ElideRight, rest.width());
            painter.drawText(rest, Qt::AlignVCenter, shown);
            if (shown != run.text) {
                return;
            }
            rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(shown));
        }
    }

private:
    const ProbeState& m_state;
    const VariantModel& m_model;
};

} // namespace

VariantsView::VariantsView(ProbeState& state, QWidget* parent)
    : Card(tr("Variants"), parent), m_state(state), m_model(state), m_tree(new QTreeView) {
    m_tree->setModel(&m_model);
    m_tree->setItemDelegate(new DiffDelegate(state, m_model, this));
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setUniformRowHeights(true);
    m_tree->setAccessibleName(tr("Variants"));
    body()->addWidget(m_tree);
    setFocusProxy(m_tree);
    connect(addFilter(tr("Filter the wordings of all views")), &QLineEdit::textChanged, &state,
            &ProbeState::setFilter);
    addHelp(Glossary::on({Glossary::Topic::Wordings, Glossary::Topic::Critics}));
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    m_state.select(selected.first().topLeft().data(kVariantRole).toInt());
                }
            });
    connect(&state, &ProbeState::resultChanged, this, &VariantsView::showResult);
    connect(&state, &ProbeState::selectionChanged, this, &VariantsView::showSelection);
    showResult();
}

void VariantsView::showResult() {
    const ProbeResult* result = m_state.result();
    if (result == nullptr) {
        showAdvice(m_state.advice());
        return;
    }
    for (int group = 0; group < VariantModel::GroupCount; ++group) {
        m_tree->setRowHidden(group, {}, m_model.rowCount(m_model.index(group, 0)) == 0);
        m_tree->setExpanded(m_model.index(group, 0), group <= VariantModel::Negatives);
    }
    showContent(result->variantsPending               ? tr("being made…")
                : !result->set.shortfall.empty()      ? localised(result->set.shortfall)
                : result->set.positives().size() == 1 ? tr("no rewrite passed the critics; try other words")
                : result->outside.empty() && result->frozenIn.empty()
                    ? tr("machine-made; new words are underlined")
                    : tr("new words are underlined"));
}

void VariantsView::showSelection() {
    const QModelIndexList found = m_model.match(m_model.index(0, 0), kVariantRole, m_state.selected(), 1,
                                                Qt::MatchExactly | Qt::MatchRecursive);
    if (!found.isEmpty()) {
        m_tree->setCurrentIndex(found.first());
    }
}

} // namespace paralens
