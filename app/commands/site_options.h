#pragma once

#include "app/commands/map_option.h"
#include "workflows/jobs/part_runner.h"

namespace paralens {

/// What `run` and `submit` share.
struct SiteOptions {
    std::string job;
    JobSite site;

    void addTo(CLI::App& app) {
        app.add_option("job", job, "The job's folder")->required();
        addMapOption(app, site.paths,
                     "A folder of the machine that packed the job, and where this one has it");
        app.add_option("--endpoint", site.endpointUrl,
                       "The server of the project's chat model; its key is read from PARALENS_API_KEY");
    }
    /// With paths that hold from any working folder.
    JobSite anchored() const {
        JobSite copy = site;
        for (PathPair& pair : copy.paths) {
            pair.there = absolute(pair.there);
        }
        return copy;
    }
};

} // namespace paralens
