#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace paralens {

/// How one wording of one query fared, on whichever task the query sets.
struct Trial {
    std::optional<double> iou;
    std::optional<double> rank;
    std::optional<bool> correct;
};

/// Names such as "R1@0.5", "t2v/R1" and "accuracy". Rates are in percent.
using Metrics = std::map<std::string, double>;

/// Each element holds the wordings of one query. They are averaged within the query first.
/// An IoU equal to the threshold is a hit.
Metrics summarize(std::span<const std::vector<Trial>> queries);

/// The lowest IoU, the largest rank, and correct only if all are.
Trial worstOf(std::span<const Trial> trials);

} // namespace paralens
