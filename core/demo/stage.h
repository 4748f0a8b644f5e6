#pragma once

#include "demo/demo.h"
#include "workflows/probe.h"

class QTemporaryDir;

namespace paralens {

/// Why a new sentence cannot be run with the networks that are at hand, as a sentence; empty if it can.
/// Nothing is ever fetched for a demo.
std::string whyNotLive(const Demo& demo, const ModelLibrary& library);

/// A throw-away project of a demo's videos and models, in which its audience's sentences and videos are run.
class Stage {
public:
    /// Throws unless the demo can run live.
    Stage(Engine& engine, const Demo& demo, std::uint64_t seed);
    ~Stage();

    /// Readies the videos, so that a sentence is ranked among all of them. Any thread may call it.
    void index(Progress& progress);
    /// `video` is one of the demo's, or a file. The text of a stored query keeps its truth. One thread calls
    /// it.
    ProbeResult probe(const Video& video, const std::string& text, Progress& progress,
                      const std::function<void(ProbeResult)>& onPartial);

private:
    void addVideos(const Demo& demo);

    std::unique_ptr<QTemporaryDir> m_folder;
    Workspace m_workspace;
    ModelPair m_models;
    std::uint64_t m_seed;
    Corpus m_corpus;
    ProbeMemory m_memory;
};

} // namespace paralens
