#pragma once

#include "domain/json.h"
#include "workflows/workspace.h"

#include <CLI/CLI.hpp>

#include <optional>

namespace paralens {

/// The options that every command takes.
struct CommonOptions {
    bool json = false;
    std::string device = "auto";
    std::string precision = "auto";
    std::string modelsFolder;
    std::uint64_t seed = 0;

    void addTo(CLI::App& app);
    Compute compute() const;
};

struct CommandContext {
    Engine& engine;
    Progress& progress;
    std::uint64_t seed;
    const CommonOptions& options;
};

using Json = nlohmann::ordered_json;

/// A command's result in both forms. One of them is printed.
struct CommandOutput {
    Json json;
    std::string text;
    bool failed = false;
};

// Both return the exit status.
int print(const CommandOutput& output, const CommonOptions& options);
int printFailure(const std::exception& error);

using Command = std::function<CommandOutput(const CommandContext&)>;

// Each declares its options on `app`, and returns what to run once they are parsed.
Command defineProbe(CLI::App& app);
Command defineRewrite(CLI::App& app);
Command defineImport(CLI::App& app);
Command defineIndex(CLI::App& app);
Command defineTrain(CLI::App& app);
Command defineEvaluate(CLI::App& app);
Command defineScore(CLI::App& app);
Command defineFreeze(CLI::App& app);
Command definePack(CLI::App& app);
Command defineMerge(CLI::App& app);
Command defineAgreement(CLI::App& app);
Command defineExport(CLI::App& app);
Command defineDemo(CLI::App& app);
Command defineAttach(CLI::App& app);
Command defineModels(CLI::App& app);
Command definePackJob(CLI::App& app);
Command defineRun(CLI::App& app);
Command defineSubmit(CLI::App& app);
Command defineStatus(CLI::App& app);
Command defineDoctor(CLI::App& app);

template <class T>
Json jsonOrNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}
inline Json jsonOrNull(std::string_view name) {
    return name.empty() ? Json() : Json(name);
}

/// Columns padded to one width, a row a line.
std::string textTable(const std::vector<std::vector<std::string>>& rows);

} // namespace paralens
