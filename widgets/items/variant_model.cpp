#include "widgets/items/variant_model.h"

#include "domain/text.h"
#include "widgets/items/roles.h"
#include "widgets/style/language.h"
#include "widgets/style/theme.h"

namespace paralens {

std::vector<DiffRun> diffRuns(const std::string& before, const std::string& after, bool showsRemoved) {
    const std::vector<Word> oldWords = splitWords(before);
    const std::vector<Word> newWords = splitWords(after);
    const WordDiff diff = diffWords(lowerWords(before), lowerWords(after));
    std::vector<DiffRun> runs;
    const auto add = [&](const std::string& text, DiffRun::Kind kind) {
        if (runs.empty() || runs.back().kind != kind) {
            runs.push_back({{}, kind});
        }
        runs.back().text += QString::fromStdString(text);
    };
    std::size_t oldIndex = 0;
    std::size_t written = 0;
    for (std::size_t index = 0; index < newWords.size(); ++index) {
        if (newWords[index].byteOffset > written) {
            add(after.substr(written, newWords[index].byteOffset - written), DiffRun::Kind::Same);
        }
        for (; oldIndex < oldWords.size() && diff.removed[oldIndex]; ++oldIndex) {
            if (showsRemoved) {
                add(oldWords[oldIndex].text, DiffRun::Kind::Removed);
                add(" ", DiffRun::Kind::Same);
            }
        }
        add(newWords[index].text, diff.added[index] ? DiffRun::Kind::Added : DiffRun::Kind::Same);
        oldIndex += diff.added[index] ? 0 : 1;
        written = newWords[index].byteEnd();
    }
    if (written < after.size()) {
        add(after.substr(written), DiffRun::Kind::Same);
    }
    return runs;
}

VariantModel::VariantModel(const ProbeState& state, QObject* parent) : TwoLevelModel(parent), m_state(state) {
    connect(&state, &ProbeState::resultChanged, this, &VariantModel::rebuild);
    rebuild();
}

void VariantModel::rebuild() {
    beginResetModel();
    m_groups.clear();
    if (const ProbeResult* result = m_state.result()) {
        m_groups.resize(GroupCount);
        for (int index = 0; index < std::ssize(result->set.variants); ++index) {
            const Variant& variant = result->set.variants[index];
            if (!m_state.passesFilter(index)) {
                continue;
            }
            const Group negatives = variant.parent == 0 ? Negatives : OtherForms;
            m_groups[!variant.kept()                         ? Rejected
                     : variant.kind == VariantKind::Negative ? negatives
                                                             : Positives]
                .push_back(index);
        }
    }
    endResetModel();
}

std::vector<DiffRun> VariantModel::diffOf(int variant) const {
    const ProbeResult& result = *m_state.result();
    const Variant& own = result.set.variants[variant];
    if (own.kind != VariantKind::Negative) {
        return diffRuns(result.query.text, own.text, own.step == Step::Word);
    }
    return diffRuns(
        result.set.negativesAreAnswers ? result.query.rightAnswer() : result.set.variants[own.parent].text,
        own.text, true);
}

QString VariantModel::noteOf(int variant) const {
    const Variant& own = m_state.result()->set.variants[variant];
    if (!own.kept()) {
        return localised(own.rejection);
    }
    const QString step = own.step == Step::Word              ? tr("word")
                         : own.step == Step::Structure       ? tr("structure")
                         : own.kind == VariantKind::Original ? tr("original")
                                                             : QString::fromStdString(own.generator);
    const QString note = own.kind == VariantKind::Negative && own.component != Component::None
                             ? ProbeState::componentName(own.component)
                             : step;
    return m_state.result()->wordingSeen[variant] ? tr("%1 · seen").arg(note) : note;
}

QString VariantModel::detailsOf(int variant) const {
    const Variant& own = m_state.result()->set.variants[variant];
    QStringList lines{m_state.textOf(variant), noteOf(variant)};
    if (m_state.result()->wordingSeen[variant]) {
        lines += tr("This wording was seen in training.");
    }
    if (!own.generator.empty()) {
        lines += tr("Made by: %1").arg(QString::fromStdString(own.generator));
    }
    if (!own.prompt.empty()) {
        lines +=
            (own.model.empty() ? tr("Rule: %1") : tr("Prompt: %1")).arg(QString::fromStdString(own.prompt));
    }
    if (!own.model.empty()) {
        lines += tr("Model: %1").arg(QString::fromStdString(own.model));
    }
    if (own.parent > 0) {
        lines += tr("Made from: %1").arg(m_state.textOf(own.parent));
    }
    const auto addScore = [&](const QString& name, const std::optional<double>& score) {
        if (score) {
            lines += tr("%1: %2").arg(name, QString::number(*score, 'f', 2));
        }
    };
    addScore(tr("Entailment"), own.entailment);
    addScore(tr("ROUGE-L"), own.rougeL);
    addScore(tr("Tree distance"), own.treeDistance);
    addScore(tr("Mean log-probability"), own.meanLogProbability);
    addScore(tr("Fluency lost, in nats"), own.fluencyLoss);
    return lines.join('\n');
}

QVariant VariantModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || m_state.result() == nullptr) {
        return {};
    }
    if (!isMember(index)) {
        const QStringList titles{tr("Same meaning"), tr("One component changed"),
                                 tr("The same changes, in each positive's form"),
                                 tr("Rejected by the critics")};
        return role == Qt::DisplayRole ? titles[index.row()]
               : role == kNoteRole     ? QString::number(rowCount(index))
                                       : QVariant();
    }
    const int variant = memberAt(index);
    switch (role) {
        case Qt::DisplayRole:
            return m_state.textOf(variant);
        case Qt::ToolTipRole:
            return theme::toolTipOf(detailsOf(variant));
        case kNoteRole:
            return noteOf(variant);
        case kVariantRole:
            return variant;
        default:
            return {};
    }
}

Qt::ItemFlags VariantModel::flags(const QModelIndex& index) const {
    return TwoLevelModel::flags(index).setFlag(Qt::ItemIsSelectable,
                                               isMember(index) && groupOf(index) != Rejected);
}

} // namespace paralens
