#include "workflows/jobs/doctor.h"

#include "app/command.h"

namespace paralens {

Command defineDoctor(CLI::App& /*app*/) {
    return [](const CommandContext& context) {
        constexpr std::array kStates{"fine", "absent", "broken"};
        CommandOutput output{{{"version", PARALENS_VERSION}}};
        std::vector<std::vector<std::string>> table{{"version", kStates.front(), PARALENS_VERSION}};
        for (const auto& [subject, state, detail] :
             examineMachine(context.engine, PARALENS_LINKS_CUDA != 0, context.progress)) {
            const char* word = kStates.at(static_cast<std::size_t>(state));
            output.json["findings"].push_back({{"subject", subject}, {"state", word}, {"detail", detail}});
            table.push_back({subject, word, detail});
            output.failed = output.failed || state == Finding::State::Broken;
        }
        output.text = textTable(table);
        return output;
    };
}

} // namespace paralens
