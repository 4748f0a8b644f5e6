#include "app/command.h"

#include <algorithm>
#include <iostream>

namespace paralens {

void CommonOptions::addTo(CLI::App& app) {
    const std::string group = "Common options";
    app.add_flag("--json", json, "Print the result as JSON")->group(group);
    app.add_option("--device", device, "Where the networks run")
        ->check(CLI::IsMember({"auto", "cpu", "cuda"}))
        ->group(group);
    app.add_option("--precision", precision, "auto is the fastest that the hardware has")
        ->check(CLI::IsMember({"auto", "fp32", "bf16", "int8"}))
        ->group(group);
    app.add_option("--models", modelsFolder, "Folder that holds, or is to hold, the pretrained models")
        ->group(group);
    app.add_option("--seed", seed, "Seed of the variants and of training (default 0)")
        ->check(CLI::NonNegativeNumber)
        ->group(group);
}

int print(const CommandOutput& output, const CommonOptions& options) {
    std::cout << (options.json ? output.json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"
                               : output.text)
              << std::flush;
    return output.failed || !std::cout ? EXIT_FAILURE : EXIT_SUCCESS;
}

int printFailure(const std::exception& error) {
    std::cerr << "paralens: " << error.what() << '\n';
    return EXIT_FAILURE;
}

std::string textTable(const std::vector<std::vector<std::string>>& rows) {
    std::map<std::size_t, std::size_t> widths;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            text += row[column];
            text +=
                column + 1 < row.size() ? std::string(widths[column] + 2 - row[column].size(), ' ') : "\n";
        }
    }
    return text;
}

} // namespace paralens
