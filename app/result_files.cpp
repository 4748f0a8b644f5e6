#include "app/report_output.h"
#include "domain/text.h"
#include "workflows/evaluation/results.h"

namespace paralens {

void addResultsOption(CLI::App& app, std::string& folder) {
    app.add_option(kResultsOption, folder,
                   "A folder for the table as CSV, LaTeX and JSON, and its figure as SVG and PDF");
}

void addTable(CommandOutput& output, const RobustnessTable& table, const std::string& folder,
              const Manifest* manifest) {
    addTable(output, table);
    if (!folder.empty()) {
        std::vector<std::string> names;
        for (const std::filesystem::path& file : writeResults(folder, table, manifest)) {
            output.json["files"].push_back(file.string());
            names.push_back(file.filename().string());
        }
        output.text += concat("\nWritten to ", folder, ": ", joined(names, ", "), '\n');
    }
}

} // namespace paralens
