#pragma once

#include "external/worker.h"

#include <map>
#include <mutex>

namespace paralens {

/// Keeps attached workers running between jobs. Any thread may call it.
class WorkerPool {
public:
    /// Starts it if it is not running, has failed, or has been attached anew.
    std::shared_ptr<Worker> get(const std::string& name, Progress& progress);

private:
    std::mutex m_mutex;
    std::map<std::string, std::pair<WorkerCommand, std::shared_ptr<Worker>>> m_running;
};

/// Starts the worker once, and attaches it only if it answers.
WorkerInfo attachTriedWorker(const std::string& name, const WorkerCommand& command, Progress& progress);
/// "text embeddings", "spans" and so on.
std::vector<std::string> abilitiesOf(const WorkerInfo& info);

/// Of both texts and frames, so that it can stand in for the built-in encoder.
inline bool givesEmbeddings(const Worker& worker) {
    return worker.info().embedsTexts && worker.info().embedsFrames;
}

/// Names a worker's weights.
inline std::string identityOf(const Worker& worker) {
    return "worker " + worker.info().name + "@" + worker.info().revision;
}

} // namespace paralens
