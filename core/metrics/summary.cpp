#include "metrics/summary.h"

#include "domain/text.h"

#include <algorithm>
#include <numeric>

namespace paralens {
namespace {

Metrics metricsOf(const Trial& trial) {
    Metrics metrics;
    if (trial.iou) {
        metrics["mIoU"] = 100 * *trial.iou;
        for (const double threshold : {0.3, 0.5, 0.7}) {
            metrics[concat("R1@", threshold)] = *trial.iou >= threshold - 1e-9 ? 100 : 0;
        }
    }
    if (trial.rank) {
        metrics["t2v/MnR"] = *trial.rank;
        for (const int depth : {1, 5, 10}) {
            metrics[concat("t2v/R", depth)] = *trial.rank <= depth ? 100 : 0;
        }
    }
    if (trial.correct) {
        metrics["accuracy"] = *trial.correct ? 100 : 0;
    }
    return metrics;
}

} // namespace

Metrics summarize(std::span<const std::vector<Trial>> queries) {
    std::map<std::string, std::vector<double>> byQuery;
    for (const std::vector<Trial>& trials : queries) {
        Metrics sums;
        for (const Trial& trial : trials) {
            for (const auto& [name, value] : metricsOf(trial)) {
                sums[name] += value;
            }
        }
        for (const auto& [name, sum] : sums) {
            byQuery[name].push_back(sum / static_cast<double>(trials.size()));
        }
    }
    Metrics metrics;
    for (auto& [name, values] : byQuery) {
        metrics[name] =
            std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
        if (name == "t2v/MnR") {
            std::ranges::sort(values);
            metrics["t2v/MdR"] = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
        }
    }
    return metrics;
}

Trial worstOf(std::span<const Trial> trials) {
    Trial worst = trials.front();
    for (const Trial& trial : trials) {
        worst = {std::min(worst.iou, trial.iou), std::max(worst.rank, trial.rank),
                 std::min(worst.correct, trial.correct)};
    }
    return worst;
}

} // namespace paralens
