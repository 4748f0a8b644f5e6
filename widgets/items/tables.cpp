#include "widgets/items/tables.h"

#include "widgets/style/theme.h"

#include <algorithm>
#include <numeric>

namespace paralens {
namespace {

using Cell = ResultTable::Cell;

Cell tagCell(const ProbeState& state, int variant) {
    return {state.tagOf(variant), state.colourOf(variant), true, state.textOf(variant), variant};
}

Cell numberCell(double value, int decimals, const QColor& colour, int variant = -1) {
    return {QString::number(value, 'f', decimals), colour, false, {}, variant};
}

} // namespace

bool isChosen(const ModelReport* report, int attribute) {
    return report != nullptr && std::ranges::count(report->attributes.chosen, attribute) > 0;
}

QColor Tables::clusterColour(int cluster) {
    constexpr std::array colours{QColor(0xb9, 0x9c, 0xff), QColor(0x4f, 0xd6, 0xd6),
                                 QColor(0xe3, 0xdc, 0x6b)};
    return cluster < 0 ? theme::kMuted : colours[cluster % colours.size()];
}

ResultTable::Contents Tables::retrieval(const ProbeState& state) {
    const ProbeResult* result = state.result();
    if (result == nullptr) {
        return {};
    }
    ResultTable::Contents table{
        {{{}, {}, false}, {tr("Wording"), {}, false}, {tr("Base")}, {tr("Enhanced")}}};
    if (result->query.isQuestion()) {
        table.columns.insert(table.columns.end(),
                             {{tr("Base answer"), {}, false}, {tr("Enhanced answer"), {}, false}});
    }
    for (const int variant : state.wordings()) {
        auto& row = table.rows.emplace_back(
            std::vector{tagCell(state, variant), Cell{.text = state.textOf(variant), .variant = variant}});
        for (const auto& [report, colour] : reportsOf(*result)) {
            row.push_back(report == nullptr || !report->outcomes.at(variant).rank
                              ? absentCell(report, variant)
                              : Cell{QString::number(*report->outcomes.at(variant).rank), colour, false,
                                     tr("Among %1 videos").arg(report->gallerySize), variant});
        }
        for (const auto& [report, colour] : reportsOf(*result)) {
            if (const auto answer = report != nullptr ? report->outcomes.at(variant).answer : std::nullopt) {
                const std::string option =
                    *answer == kNoAnswer ? tr("a tie").toStdString() : result->query.options[*answer];
                const bool isRight = *answer != kNoAnswer && option == result->query.rightAnswer();
                row.push_back({(!result->query.labelled ? ""
                                : isRight               ? "✓ "
                                                        : "✗ ") +
                                   QString::fromStdString(option),
                               colour,
                               false,
                               {},
                               variant});
            } else if (result->query.isQuestion()) {
                row.push_back(result->set.variants[variant].kind == VariantKind::Negative
                                  ? Cell{.variant = variant}
                                  : absentCell(report, variant));
            }
        }
    }
    return table;
}

QString Tables::fateOf(const ProbeResult& result, int attribute) {
    const Attribute& own = result.set.attributes[attribute];
    const bool byBase = isChosen(&result.base, attribute);
    const bool byEnhanced = isChosen(reportsOf(result)[1].first, attribute);
    if (byBase || byEnhanced) {
        return byBase && byEnhanced ? tr("chosen by both")
               : byBase             ? tr("chosen by the base")
                                    : tr("chosen by the enhanced");
    }
    if (!own.kept()) {
        return QString::fromStdString(own.rejection);
    }
    for (const auto& entry : reportsOf(result)) {
        for (const int winner :
             entry.first != nullptr ? entry.first->attributes.chosen : std::vector<int>()) {
            if (result.set.attributes[winner].cluster == own.cluster) {
                return tr("“%1” is closer").arg(QString::fromStdString(result.set.attributes[winner].text));
            }
        }
    }
    return tr("kept");
}

ResultTable::Contents Tables::attributes(const ProbeState& state) {
    const ProbeResult* result = state.result();
    if (result == nullptr) {
        return {};
    }
    const std::vector<Attribute>& pool = result->set.attributes;
    const auto chosen = [&](int index) {
        return isChosen(&result->base, index) || isChosen(reportsOf(*result)[1].first, index);
    };
    std::vector<int> order(pool.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) {
        return std::tuple(!chosen(index), !pool[index].kept(), pool[index].cluster);
    });

    const QString logit = tr("The model's logit for the attribute on the video");
    ResultTable::Contents table{
        {{tr("Attribute"), {}, false}, {tr("Base"), logit}, {tr("Enh."), logit}, {tr("Outcome"), {}, false}}};
    for (const int index : order) {
        const Attribute& attribute = pool[index];
        const QString text = QString::fromStdString(attribute.text);
        auto& row = table.rows.emplace_back(1, Cell{text, clusterColour(attribute.cluster), chosen(index),
                                                    tr("%1\nOf “%2”, from %3")
                                                        .arg(text, QString::fromStdString(attribute.owner),
                                                             QString::fromStdString(attribute.generator))});
        for (const auto& [report, colour] : reportsOf(*result)) {
            row.push_back(!attribute.kept() ? Cell()
                          : report == nullptr || !report->attributes.logits[index]
                              ? absentCell(report)
                              : numberCell(*report->attributes.logits[index], 1, colour));
            row.back().emphasised = isChosen(report, index);
        }
        row.push_back({fateOf(*result, index), chosen(index) ? theme::kText : theme::kMuted});
    }
    return table;
}

QString Tables::loggedCourse(const ModelReport& report, const std::string& positive, Component component) {
    constexpr qsizetype kMostSteps = 8;
    QStringList steps;
    for (const LossRecord& record : report.loggedLosses) {
        if (record.positive == positive && record.losses.contains(component)) {
            steps += tr("step %1: %2").arg(record.step).arg(record.losses.at(component), 0, 'f', 2);
        }
    }
    if (steps.size() > kMostSteps) {
        steps = steps.first(kMostSteps / 2) + QStringList("…") + steps.last(kMostSteps / 2);
    }
    return steps.isEmpty() ? QString() : "\n" + tr("Logged in its training:") + "\n" + steps.join('\n');
}

Cell Tables::lossCell(const ProbeState& state, const ModelReport& report, const BridgingBreakdown::Row& row,
                      Component component, const QColor& colour) {
    for (const BridgingBreakdown::Term& term : row.terms) {
        if (state.result()->set.variants[term.negative].component == component) {
            const QString loss = QString::number(term.loss, 'f', 2);
            return {term.chosen ? "▸ " + loss : loss, term.chosen ? colour : theme::faded(colour, 0.75),
                    term.chosen,
                    tr("Against %1: %2").arg(state.tagOf(term.negative), state.textOf(term.negative)) +
                        loggedCourse(report, state.result()->set.variants[row.positive].text, component),
                    term.negative};
        }
    }
    return {"·", theme::kMuted, false, tr("This wording has no such negative."), row.positive};
}

ResultTable::Contents Tables::losses(const ProbeState& state) {
    const ProbeResult* result = state.result();
    if (result == nullptr) {
        return {};
    }
    const VariantSet& set = result->set;
    ResultTable::Contents table{{{{}, {}, false},
                                 {"S1", tr("The weight of the words that this wording changed")},
                                 {"S2", tr("How well it agrees with the other wordings")},
                                 {"w", tr("S1 × S2, as a share of all wordings")},
                                 {{}, {}, false}}};
    std::vector<Component> components;
    for (const int negative : set.negativesOf(0)) {
        components.push_back(set.variants[negative].component);
        table.columns.push_back({ProbeState::componentName(components.back()),
                                 tr("The loss against the negative that changes this component. 0.69 is a "
                                    "tie; above it the model prefers the negative.")});
    }
    for (std::size_t position = 0; position < result->base.bridging.rows.size(); ++position) {
        const int positive = result->base.bridging.rows[position].positive;
        const Variant& variant = set.variants[positive];
        for (const auto& [report, colour] : reportsOf(*result)) {
            const bool isBase = report == &result->base;
            auto& row = table.rows.emplace_back(4, Cell{.variant = positive});
            if (isBase) {
                row = {tagCell(state, positive), numberCell(variant.s1, 2, {}, positive),
                       numberCell(variant.s2, 2, {}, positive), numberCell(variant.weight, 2, {}, positive)};
            }
            row.push_back({isBase ? tr("base") : tr("enh."), colour, false, {}, positive});
            for (const Component component : components) {
                row.push_back(
                    report == nullptr || !report->hasLosses()
                        ? absentCell(report, positive)
                        : lossCell(state, *report, report->bridging.rows[position], component, colour));
            }
        }
    }
    return table;
}

} // namespace paralens
