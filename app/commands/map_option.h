#pragma once

#include "external/path_map.h"

#include <CLI/CLI.hpp>

namespace paralens {

/// --map HERE THERE, which may repeat.
inline CLI::Option* addMapOption(CLI::App& app, PathMap& map, const std::string& summary) {
    using Pairs = std::vector<std::pair<std::string, std::string>>;
    const auto take = [&map](const Pairs& pairs) {
        for (const auto& [here, there] : pairs) {
            if (here.empty() || there.empty()) {
                throw CLI::ValidationError("--map", "it takes two folders");
            }
            map.push_back({here, there});
        }
    };
    return app.add_option_function<Pairs>("--map", take, summary)
        ->type_name("FROM TO")
        ->allow_extra_args(false);
}

} // namespace paralens
