#include "workflows/workspace.h"

#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "files/folders.h"
#include "neural/safetensors.h"
#include "store/project_jobs.h"
#include "workflows/imported_features.h"

#include <algorithm>
#include <fstream>

namespace paralens {
namespace {

/// Raise it whenever decoding, resizing or the encoder's arithmetic changes.
constexpr int kFeatureVersion = 1;
constexpr double kLongestShortVideoSeconds = 60;

std::filesystem::path partialOf(std::filesystem::path file) {
    return file += ".partial";
}

/// `identity`, then the same weights in each more exact precision, then in those of merged results.
std::vector<std::string> identitiesThatServe(const std::string& identity, const Project& project) {
    std::vector all{identity};
    const std::size_t start = identity.rfind(' ') + 1;
    const Precision own = precisionNamed(identity.substr(start)).value_or(Precision::Fp32);
    for (const Precision precision : {Precision::Bf16, Precision::Fp32}) {
        if (precision < own) {
            all.push_back(identity.substr(0, start) + nameOf(precision));
        }
    }
    for (const std::string& merged : ProjectJobs::mergedPrecisions(project)) {
        if (precisionNamed(merged) > own && precisionNamed(identity.substr(start))) {
            all.push_back(identity.substr(0, start) + merged);
        }
    }
    return all;
}

} // namespace

Workspace::Workspace(Engine& engine, const std::filesystem::path& folder, Project::IfMissing ifMissing)
    : m_engine(engine), m_project(folder, ifMissing) {}

IndexSettings Workspace::indexSettings() const {
    if (const auto chosen = m_project.indexSettings()) {
        return *chosen;
    }
    const bool wholeClips = m_project.hasOnlyWholeVideoQueries() &&
                            std::ranges::all_of(m_project.videos(), [](const Video& video) {
                                return video.durationSeconds <= kLongestShortVideoSeconds;
                            });
    return {.sampling = wholeClips ? Sampling{12, Sampling::Unit::PerVideo} : Sampling()};
}

Workspace::Features Workspace::features() {
    const IndexSettings settings = indexSettings();
    return {*this, settings, m_engine.identityOf(settings.encoder)};
}

SharedFeatures Workspace::imported(const std::string& name) {
    const std::filesystem::path file = importedFeatureFile(m_project, name);
    const std::scoped_lock lock(m_mutex);
    SharedFeatures& loaded = m_loaded[file.string()];
    if (!loaded) {
        loaded = std::make_shared<const VideoFeatures>(readImportedFeatures(file));
    }
    return loaded;
}

Workspace::Features::Features(Workspace& workspace, IndexSettings settings,
                              const std::string& encoderIdentity)
    : m_workspace(workspace), m_settings(std::move(settings)) {
    for (const std::string& identity : identitiesThatServe(encoderIdentity, workspace.project())) {
        m_keys.push_back(concat(kFeatureVersion, '\n', identity, '\n', m_settings.sampling.describe()));
    }
}

std::filesystem::path Workspace::Features::fileOf(const Video& video) const {
    const auto fileUnder = [&](const std::string& key) {
        return m_workspace.m_project.folder() / "features" /
               (digestOf(key + '\n' + video.fingerprint) + ".safetensors");
    };
    const auto found =
        std::ranges::find_if(m_keys, [&](const std::string& key) { return exists(fileUnder(key)); });
    return fileUnder(found != m_keys.end() ? *found : key());
}

bool Workspace::Features::isIntact(const Video& video) const {
    return matricesIfIntact(fileOf(video))["frames"].rows() == binsOf(video).size();
}

SharedFeatures Workspace::Features::load(const Video& video) const {
    const std::scoped_lock lock(m_workspace.m_mutex);
    SharedFeatures& loaded = m_workspace.m_loaded[key() + '\n' + video.fingerprint];
    if (loaded) {
        return loaded;
    }
    if (const std::filesystem::path file = fileOf(video); std::filesystem::exists(file)) {
        VideoFeatures features{binsOf(video), matricesIfIntact(file)["frames"]};
        if (features.frames.rows() == features.bins.size()) {
            loaded = std::make_shared<const VideoFeatures>(std::move(features));
        } else if (std::error_code failure; !std::ifstream(file) || (!remove(file, failure) && failure)) {
            throw Error(file.string(), "it can be neither read nor made again",
                        "Make the project writable, or open a writable copy of it");
        }
    }
    return loaded;
}

Matrix Workspace::Features::loadPartial(const Video& video) const {
    Matrix frames = matricesIfIntact(partialOf(fileOf(video)))["frames"];
    return frames.rows() < binsOf(video).size() ? std::move(frames) : Matrix();
}

void Workspace::Features::save(const Video& video, const Matrix& frames) const {
    const std::filesystem::path file = fileOf(video);
    const bool whole = frames.rows() == binsOf(video).size();
    writeOwnFile(whole ? file : partialOf(file), serializeMatrices({{"frames", frames}}));
    if (whole) {
        std::filesystem::remove(partialOf(file));
    }
}

Workspace projectOrScratch(Engine& engine, const std::filesystem::path& folder) {
    if (folder.empty()) {
        return {engine, cacheFolder() / "scratch", Project::IfMissing::Create};
    }
    return {engine, folder};
}

} // namespace paralens
