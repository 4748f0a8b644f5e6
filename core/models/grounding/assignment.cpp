#include "models/grounding/assignment.h"

#include <bit>

namespace paralens {

std::vector<long> cheapestAssignment(const Matrix& costs) {
    struct Way {
        float cost = 0;
        long lastColumn = -1;
    };
    // For each set of columns, the best way to give them to as many of the first rows.
    std::vector<Way> ways(std::size_t{1} << costs.columns);
    std::size_t best = 0;
    for (std::size_t taken = 1; taken < ways.size(); ++taken) {
        const std::size_t rows = std::popcount(taken);
        for (std::size_t rest = taken; rest != 0 && rows <= costs.rows(); rest &= rest - 1) {
            const int column = std::countr_zero(rest);
            const float cost = ways[taken ^ (std::size_t{1} << column)].cost + costs.at(rows - 1, column);
            if (ways[taken].lastColumn < 0 || cost < ways[taken].cost) {
                ways[taken] = {cost, column};
            }
        }
        if (rows == costs.rows() && (best == 0 || ways[taken].cost < ways[best].cost)) {
            best = taken;
        }
    }
    std::vector<long> columns(costs.rows());
    for (auto column = columns.rbegin(); best != 0; best ^= std::size_t{1} << *column++) {
        *column = ways[best].lastColumn;
    }
    return columns;
}

} // namespace paralens
