#pragma once

#include "workflows/train.h"

namespace paralens {

/// The epochs of a project's trainings: the newest of each model and recipe, with all its seeds.
class Curves {
public:
    struct Point {
        double epoch = 0;
        double mean = 0; ///< over the seeds that have got this far
        double lowest = 0;
        double highest = 0;
        std::size_t seeds = 0;
    };
    using Reading = std::function<std::optional<double>(const EpochRecord&)>;

    Curves() = default;
    explicit Curves(const Project& project);

    /// A run that is made from other things takes the place of its recipe's earlier seeds.
    void add(const TrainedRun& trained);

    /// In the order in which they were first trained.
    std::vector<std::string> models() const;
    std::vector<std::string> recipesOf(const std::string& model) const;
    std::vector<Point> curve(const ModelName& name, const Reading& reading) const;

private:
    struct Training {
        ModelName name;
        std::string madeFrom;
        std::map<std::uint64_t, std::vector<EpochRecord>> bySeed;
    };
    std::vector<Training> m_trainings;
};

} // namespace paralens
