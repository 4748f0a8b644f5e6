#include "workflows/models/runs.h"

#include "domain/error.h"
#include "domain/text.h"
#include "neural/safetensors.h"

namespace paralens {

const Architecture& architectureOf(const Run& run) {
    const Architecture* found =
        run.architecture.empty() ? &adapterArchitecture() : architectureNamed(run.architecture);
    if (found == nullptr) {
        throw Error("The model " + inQuotes(run.name), "this version has no " + run.architecture,
                    "Update ParaLens");
    }
    return *found;
}

TrainingSettings settingsOf(const Run& run) {
    const Architecture& architecture = architectureOf(run);
    return architecture.changed(architecture.defaults, parseSettings(run.settings));
}

std::filesystem::path checkpointFile(const Project& project, const Run& run) {
    return project.folder() / "checkpoints" / std::filesystem::path(run.checkpoint).filename();
}

NamedMatrices readCheckpoint(const Project& project, const Run& run) {
    const std::filesystem::path file = checkpointFile(project, run);
    try {
        return readMatrices(file);
    } catch (const Error&) {
        throw Error(file.string(), "this trained model is missing or damaged", "Train it again");
    }
}

} // namespace paralens
