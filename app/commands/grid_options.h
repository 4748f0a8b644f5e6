#pragma once

#include "workflows/training/experiment.h"

#include <CLI/CLI.hpp>

namespace paralens {

/// The options that say what to train.
class GridOptions {
public:
    /// Declares them on `app`, which then writes into this object.
    explicit GridOptions(CLI::App& app);

    bool areGiven() const { return m_group->count_all() > 0; }
    Experiment experiment(std::uint64_t seed) const;

private:
    CLI::App* m_group;
    std::string m_file;
    std::vector<std::string> m_models{""};
    std::string m_features;
    std::string m_name;
    std::vector<std::string> m_settings;
    std::string m_learningRate;
    std::size_t m_seeds = 1;
    Grid m_grid;
};

} // namespace paralens
