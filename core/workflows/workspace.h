#pragma once

#include "models/base_model.h"
#include "store/project.h"
#include "workflows/engine/engine.h"
#include "workflows/models/worker_pool.h"

namespace paralens {

/// An open project, with the engine that works on it and its videos' features. Jobs on any thread share it.
class Workspace {
public:
    Workspace(Engine& engine, const std::filesystem::path& folder,
              Project::IfMissing ifMissing = Project::IfMissing::Fail);

    Engine& engine() { return m_engine; }
    Project& project() { return m_project; }
    WorkerPool& workers() { return m_workers; }

    /// The user's choice if there is one. Otherwise 12 frames a video where all videos are short and all
    /// imported queries are about whole videos, as in retrieval benchmarks, and else 1 frame a second.
    IndexSettings indexSettings() const;

    /// Features are filed under all that made them, so other settings, or a changed video, find none.
    /// But those of a more exact precision serve as well, and so do those that were merged from a job.
    class Features {
    public:
        Features(Workspace& workspace, IndexSettings settings, const std::string& encoderIdentity);

        const IndexSettings& settings() const { return m_settings; }
        const std::string& key() const { return m_keys.front(); }
        std::vector<Span> binsOf(const Video& video) const {
            return m_settings.sampling.bins(video.decodableSeconds);
        }
        bool has(const Video& video) const { return std::filesystem::exists(fileOf(video)); }
        bool isIntact(const Video& video) const;
        /// Null if the video is not indexed. A damaged file is deleted, so that it is made again.
        SharedFeatures load(const Video& video) const;
        /// The frames that an interrupted indexing had reached.
        Matrix loadPartial(const Video& video) const;
        /// Whole or partial, by the number of rows.
        void save(const Video& video, const Matrix& frames) const;

    private:
        std::filesystem::path fileOf(const Video& video) const;

        Workspace& m_workspace;
        IndexSettings m_settings;
        std::vector<std::string> m_keys;
    };
    /// Of the project's own encoder.
    Features features();
    /// By the name of their file.
    SharedFeatures imported(const std::string& name);

private:
    Engine& m_engine;
    Project m_project;
    WorkerPool m_workers;
    std::mutex m_mutex;
    /// By an imported file's path, or by the key and the fingerprint.
    std::unordered_map<std::string, SharedFeatures> m_loaded;
};

/// With no folder, a project in the cache, which is made if need be.
Workspace projectOrScratch(Engine& engine, const std::filesystem::path& folder);

} // namespace paralens
