#pragma once

#include "widgets/items/result_table.h"

#include <QCoreApplication>

namespace paralens {

/// The contents of the views' tables. Each is empty while there is no result.
class Tables {
    Q_DECLARE_TR_FUNCTIONS(Tables)

public:
    /// The rank of the query's video for each wording.
    static ResultTable::Contents retrieval(const ProbeState& state);
    /// For each wording of a question, a row of each model: its share of each option.
    static ResultTable::Contents answers(const ProbeState& state);
    /// Each attribute's score and fate: the chosen first, then the other kept ones, then the removed.
    static ResultTable::Contents attributes(const ProbeState& state);
    /// For each positive a row of the base and one of the enhanced model: S1, S2, w, and each component's
    /// loss.
    static ResultTable::Contents losses(const ProbeState& state);

    static QColor clusterColour(int cluster);
    /// Its letter, ticked if it is right.
    static QString optionName(const Query& query, int option);

private:
    static QString loggedCourse(const ModelReport& report, const std::string& positive, Component component);
    static std::vector<ResultTable::Cell> optionCells(const Query& query, const Outcome& outcome,
                                                      const QColor& colour);
    static QString fateOf(const ProbeResult& result, int attribute);
    static ResultTable::Cell lossCell(const ProbeState& state, const ModelReport& report,
                                      const BridgingBreakdown::Row& row, Component component,
                                      const QColor& colour);
};

bool isChosen(const ModelReport* report, int attribute);

} // namespace paralens
