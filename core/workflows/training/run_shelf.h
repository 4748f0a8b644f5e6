#pragma once

#include "store/project.h"

namespace paralens {

/// A project's trainings, finished and not. A training is known by its Run::madeFrom and its seed.
class RunShelf {
public:
    explicit RunShelf(Project& project) : m_project(project) {}

    /// The same training, under any name, if it is finished and its checkpoint is there.
    std::optional<Run> finished(const Run& wanted) const;
    /// Stores `run` as the newest of its name and recipe, with the other seeds of its training. If it is that
    /// already, nothing changes. `details` is called only if they are needed.
    Run shelve(Run run, const std::function<RunDetails()>& details);

    /// Empty if there is nothing to go on from, or only a damaged file.
    NamedMatrices unfinished(const Run& run) const;
    void saveUnfinished(const Run& run, const NamedMatrices& state) const;

private:
    std::filesystem::path unfinishedFile(const Run& run) const;

    Project& m_project;
};

} // namespace paralens
