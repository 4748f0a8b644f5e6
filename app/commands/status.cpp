#include "app/command.h"
#include "domain/text.h"
#include "workflows/jobs/job_folder.h"

namespace paralens {

Command defineStatus(CLI::App& app) {
    const auto path = std::make_shared<std::string>();
    app.add_option("job", *path, "The job's folder")->required();
    return [path](const CommandContext& context) {
        constexpr std::size_t kPartsListed = 20;
        const JobFolder folder(*path);
        const Job& job = folder.job();
        const std::vector<std::size_t> left = folder.unfinishedParts(context.progress);
        const std::size_t finished = job.parts.size() - left.size();
        CommandOutput output{{{"parts", job.parts.size()},
                              {"finished", finished},
                              {"unfinished", Json::array()},
                              {"paths", Json::object()}},
                             concat("Parts finished: ", finished, " of ", job.parts.size(), ".\n")};
        for (const auto& [here, there] : job.paths) {
            output.json["paths"][here.string()] = there.string();
        }
        for (const std::size_t part : left) {
            const std::string work = describePart(job.parts[part]);
            output.json["unfinished"].push_back({{"part", part + 1}, {"work", work}});
            if (output.json["unfinished"].size() <= kPartsListed) {
                output.text += concat("Part ", part + 1, " is left: ", work, '\n');
            }
        }
        if (left.size() > kPartsListed) {
            output.text += concat("Further parts left: ", left.size() - kPartsListed, '\n');
        }
        return output;
    };
}

} // namespace paralens
