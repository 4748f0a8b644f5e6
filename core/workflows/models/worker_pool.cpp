#include "workflows/models/worker_pool.h"

#include "domain/error.h"
#include "domain/text.h"
#include "external/worker_registry.h"
#include "workflows/models/encoder.h"
#include "workflows/models/roster.h"

namespace paralens {

std::shared_ptr<Worker> WorkerPool::get(const std::string& name, Progress& progress) {
    const std::map<std::string, WorkerCommand> attached = attachedWorkers();
    if (!attached.contains(name)) {
        throw Error("The worker " + inQuotes(name), "it is not attached on this computer", "Attach it first");
    }
    const WorkerCommand& command = attached.at(name);
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto& [started, worker] = m_running[name];
            worker && started == command && worker->isUsable()) {
            return worker;
        }
    }
    // Starting can take minutes, so it holds no lock: each job that waits for one can then be cancelled.
    auto worker = std::make_shared<Worker>(command, progress);
    const std::scoped_lock lock(m_mutex);
    m_running[name] = {command, worker};
    return worker;
}

WorkerInfo attachTriedWorker(const std::string& name, const WorkerCommand& command, Progress& progress) {
    requireWellFormed({name});
    if (isEncoderFamily(name)) {
        throw Error("The name " + inQuotes(name), "a built-in model has it", "Give another");
    }
    WorkerInfo info = Worker(command, progress).info();
    attachWorker(name, command);
    return info;
}

std::vector<std::string> abilitiesOf(const WorkerInfo& info) {
    std::vector<std::string> abilities;
    for (const auto& [has, name] : {std::pair{info.embedsTexts, "text embeddings"},
                                    {info.embedsFrames, "frame embeddings"},
                                    {info.grounds, "spans"},
                                    {info.scores, "scores"},
                                    {info.answers, "answers"}}) {
        if (has) {
            abilities.emplace_back(name);
        }
    }
    return abilities;
}

} // namespace paralens
