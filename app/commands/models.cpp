#include "app/command.h"
#include "domain/text.h"

namespace paralens {

Command defineModels(CLI::App& app) {
    const auto fetch = std::make_shared<bool>(false);
    app.add_flag("--fetch", *fetch, "Download those that are missing");
    return [fetch](const CommandContext& context) {
        const ModelLibrary& library = context.engine.library();
        const Compute& compute = context.engine.compute();
        CommandOutput output{{{"device", compute.deviceName()}, {"precision", compute.precisionName()}}};
        std::vector<std::vector<std::string>> table;
        for (const CatalogueEntry& entry : modelCatalogue()) {
            const auto folder = *fetch ? library.fetch(entry, context.progress) : library.find(entry);
            output.json["models"].push_back({{"name", entry.name},
                                             {"repository", entry.repository},
                                             {"revision", entry.revision},
                                             {"bytes", entry.bytes()},
                                             {"folder", folder ? Json(folder->string()) : Json()}});
            table.push_back({entry.name, entry.repository, concat(entry.bytes() / 1'000'000, " MB"),
                             folder ? folder->string() : "not fetched"});
        }
        output.text = concat(textTable(table), "They run on ", compute.deviceName(), ", in ",
                             compute.precisionName(), ".\n");
        return output;
    };
}

} // namespace paralens
