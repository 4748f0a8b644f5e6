#include "widgets/items/tables.h"

#include "widgets/style/language.h"
#include "widgets/style/theme.h"

#include <algorithm>
#include <cmath>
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
    const auto& colours = theme::colours().clusters;
    return cluster < 0 ? theme::colours().muted : colours[cluster % colours.size()];
}

ResultTable::Contents Tables::retrieval(const ProbeState& state) {
    const ProbeResult* result = state.result();
    if (result == nullptr) {
        return {};
    }
    ResultTable::Contents table{
        {{{}, {}, false}, {tr("Wording"), {}, false}, {tr("Base")}, {tr("Enhanced")}}};
    for (const int variant : state.wordings()) {
        auto& row = table.rows.emplace_back(
            std::vector{tagCell(state, variant), Cell{.text = state.textOf(variant), .variant = variant}});
        for (const auto& [report, colour] : reportsOf(*result)) {
            row.push_back(report == nullptr || !report->outcomes.at(variant).rank
                              ? absentCell(report, variant)
                              : Cell{QString::number(*report->outcomes.at(variant).rank), colour, false,
                                     tr("Among %1 videos").arg(report->gallerySize), variant});
        }
    }
    return table;
}

QString Tables::optionName(const Query& query, int option) {
    const QString name = option < 26 ? QString(QChar('A' + option)) : QString::number(option + 1);
    return query.labelled && query.options[option] == query.rightAnswer() ? name + " ✓" : name;
}

std::vector<Cell> Tables::optionCells(const Query& query, const Outcome& outcome, const QColor& colour) {
    const std::vector<double>& logits = outcome.optionLogits;
    const double highest = logits.empty() ? 0 : std::ranges::max(logits);
    const double sum = std::transform_reduce(logits.begin(), logits.end(), 0.0, std::plus(),
                                             [=](double logit) { return std::exp(logit - highest); });
    std::vector<Cell> cells;
    for (int option = 0; option < std::ssize(query.options); ++option) {
        const bool isAnswer = outcome.answer == option;
        const QString text = QString::fromStdString(query.options[option]);
        Cell& cell = cells.emplace_back(Cell{isAnswer ? "▸" : "", {}, isAnswer, text});
        if (!logits.empty()) {
            const double share = std::exp(logits[option] - highest) / sum;
            cell.text = QString(cell.text + ' ' + tr("%1%").arg(std::lround(100 * share))).trimmed();
            cell.toolTip = tr("%1\nlogit %2").arg(text, QString::number(logits[option], 'f', 2));
            cell.ground = theme::faded(colour, 0.45 * share);
        }
    }
    const bool isRight = outcome.answer != kNoAnswer && query.options[*outcome.answer] == query.rightAnswer();
    cells.push_back(outcome.answer == kNoAnswer ? Cell{tr("a tie"), theme::colours().muted}
                    : !query.labelled           ? Cell()
                    : isRight                   ? Cell{tr("✓ right"), theme::colours().truth}
                                                : Cell{tr("✗ wrong"), theme::colours().negative});
    return cells;
}

ResultTable::Contents Tables::answers(const ProbeState& state) {
    const ProbeResult* result = state.result();
    if (result == nullptr || !result->query.isQuestion()) {
        return {};
    }
    const Query& query = result->query;
    ResultTable::Contents table{{{{}, {}, false}, {tr("Wording"), {}, false}, {{}, {}, false}}};
    for (int option = 0; option < std::ssize(query.options); ++option) {
        table.columns.push_back({optionName(query, option), QString::fromStdString(query.options[option])});
    }
    table.columns.push_back({{}, {}, false});
    for (const int variant : state.wordings()) {
        for (const auto& [report, colour] : reportsOf(*result)) {
            if (result->set.variants[variant].kind == VariantKind::Negative) {
                continue;
            }
            const bool isBase = report == &result->base;
            auto& row = table.rows.emplace_back(
                std::vector{isBase ? tagCell(state, variant) : Cell{.variant = variant},
                            Cell{.text = isBase ? state.textOf(variant) : QString(), .variant = variant},
                            Cell{isBase ? tr("base") : tr("enh."), colour, false, {}, variant}});
            if (report != nullptr && report->outcomes.at(variant).answer) {
                std::ranges::move(optionCells(query, report->outcomes.at(variant), colour),
                                  std::back_inserter(row));
            }
            row.resize(table.columns.size(), absentCell(report));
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
        return localised(own.rejection);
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
        row.push_back(
            {fateOf(*result, index), chosen(index) ? theme::colours().text : theme::colours().muted});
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
            return {term.chosen ? "▸ " + loss : loss, colour, term.chosen,
                    tr("Against %1: %2").arg(state.tagOf(term.negative), state.textOf(term.negative)) +
                        loggedCourse(report, state.result()->set.variants[row.positive].text, component),
                    term.negative};
        }
    }
    return {"·", theme::colours().muted, false, tr("This wording has no such negative."), row.positive};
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
        if (!state.passesFilter(positive)) {
            continue;
        }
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
