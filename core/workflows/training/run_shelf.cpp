#include "workflows/training/run_shelf.h"

#include "domain/text.h"
#include "files/files.h"
#include "neural/safetensors.h"
#include "workflows/models/runs.h"

#include <algorithm>

namespace paralens {

std::optional<Run> RunShelf::finished(const Run& wanted) const {
    for (const Run& run : m_project.runs()) {
        if (run.madeFrom == wanted.madeFrom && run.seed == wanted.seed &&
            !matricesIfIntact(checkpointFile(m_project, run)).empty()) {
            return run;
        }
    }
    return std::nullopt;
}

Run RunShelf::shelve(Run run, const std::function<RunDetails()>& details) {
    m_project.atomically([&] {
        std::vector<Run> seeds = m_project.runs();
        std::erase_if(seeds, [&](const Run& each) {
            return each.name != run.name || each.model != run.model || each.recipe != run.recipe;
        });
        const std::int64_t first = seeds.empty() ? 0 : seeds.back().firstOfSeeds();
        std::erase_if(seeds, [&](const Run& each) { return each.firstOfSeeds() != first; });
        const bool joins = std::ranges::all_of(seeds, [&](const Run& each) {
            return each.madeFrom == run.madeFrom &&
                   !matricesIfIntact(checkpointFile(m_project, each)).empty();
        });
        if (const auto same = std::ranges::find(seeds, run.seed, &Run::seed); joins && same != seeds.end()) {
            run = *same;
            return;
        }
        run.firstSeedRunId = joins ? first : 0;
        run.id = m_project.addRun(run, details());
    });
    std::error_code ignored;
    remove(unfinishedFile(run), ignored);
    return run;
}

std::filesystem::path RunShelf::unfinishedFile(const Run& run) const {
    return m_project.folder() / "checkpoints" / "unfinished" /
           concat(run.madeFrom, '-', run.seed, ".safetensors");
}

NamedMatrices RunShelf::unfinished(const Run& run) const {
    return matricesIfIntact(unfinishedFile(run));
}

void RunShelf::saveUnfinished(const Run& run, const NamedMatrices& state) const {
    writeOwnFile(unfinishedFile(run), serializeMatrices(state));
}

} // namespace paralens
