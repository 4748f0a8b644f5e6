#include "demo/stage.h"

#include "domain/error.h"
#include "workflows/index.h"

#include <QTemporaryDir>

namespace paralens {
namespace {

std::unique_ptr<QTemporaryDir> stageFolder(const Demo& demo, const ModelLibrary& library) {
    if (!whyNotLive(demo, library).empty()) {
        throw Error("The demo", "it cannot run live");
    }
    auto folder = std::make_unique<QTemporaryDir>();
    if (!folder->isValid()) {
        throw Error("The demo", "there is no room for its working files");
    }
    return folder;
}

void copyInto(const std::filesystem::path& target, const std::filesystem::path& source, const char* subfolder,
              const std::filesystem::path& name) {
    std::filesystem::create_directories(target / subfolder);
    std::filesystem::copy_file(source / subfolder / name.filename(), target / subfolder / name.filename(),
                               std::filesystem::copy_options::skip_existing);
}

} // namespace

std::string whyNotLive(const Demo& demo, const ModelLibrary& library) {
    if (!demo.live) {
        return "Only the cached cases can be shown: these models are imported results, workers, or need "
               "files "
               "of the presenter's.";
    }
    const bool hasAll = std::ranges::all_of(demo.live->networks(), [&](const std::string& name) {
        return library.find(*catalogueEntry(name)).has_value();
    });
    return hasAll
               ? ""
               : "Only the cached cases can be shown: the pretrained networks are neither in the bundle nor "
                 "on this computer. “paralens models --fetch” gets them.";
}

Stage::Stage(Engine& engine, const Demo& demo, std::uint64_t seed)
    : m_folder(stageFolder(demo, engine.library())),
      m_workspace(engine, m_folder->path().toStdString(), Project::IfMissing::Create),
      m_models(demo.live->models),
      m_seed(seed) {
    Project& project = m_workspace.project();
    const LiveSetup& live = *demo.live;
    project.atomically([&] {
        project.setIndexSettings(live.index);
        project.setRewriteSettings(live.rewriteSettings);
        addVideos(demo);
        for (const DemoCase& each : demo.cases) {
            project.saveQuery(each.result.query);
            for (const int outside : each.result.outside) {
                project.addOutsideVariant(each.result.query.id, each.result.set.variants[outside]);
            }
        }
    });
    m_corpus = loadCorpus(project);
    for (LiveSetup::Training training : live.trainings) {
        RunDetails details{std::move(training.wordingKeys)};
        for (const Video& video : m_corpus.videos) {
            if (std::ranges::count(training.videoIds, video.id) > 0) {
                std::ranges::copy(video.identities(), std::back_inserter(details.fingerprints));
            }
        }
        training.run.baseRunId = training.run.firstSeedRunId = 0;
        copyInto(project.folder(), live.folder, "checkpoints", training.run.checkpoint);
        project.addRun(training.run, details);
    }
    // A bundle could name one of this user's own workers.
    const ModelRoster roster(project);
    if (roster.resolve(m_models.base).startsWorker ||
        roster.resolve(m_models.enhanced.value_or(m_models.base)).startsWorker) {
        throw Error("The demo", "it cannot run live");
    }
}

Stage::~Stage() = default;

void Stage::addVideos(const Demo& demo) {
    Project& project = m_workspace.project();
    for (const FeatureSet& set : demo.live->featureSets) {
        project.saveFeatureSet(set);
    }
    for (const Video& video : demo.videos()) {
        if (video.hasFile()) {
            project.saveVideo(video);
            refreshed(project, video);
        }
        for (const FeatureSet& set : demo.live->featureSets) {
            if (const auto file = video.featureFiles.find(set.name); file != video.featureFiles.end()) {
                copyInto(project.folder(), demo.live->folder, "imported", file->second);
                project.saveImportedFeatures({set.name, video.name(), file->second, video.durationSeconds});
            }
        }
    }
}

void Stage::index(Progress& progress) {
    if (ModelRoster(m_workspace.project()).resolve(m_models.base).kind == ModelKind::Encoder) {
        indexProject(m_workspace, progress);
    }
}

ProbeResult Stage::probe(const Video& video, const std::string& text, Progress& progress,
                         const std::function<void(ProbeResult)>& onPartial) {
    const Video* staged = m_corpus.videoWithId(video.id);
    const Video& own = staged != nullptr ? *staged : video;
    return paralens::probe(m_workspace, m_corpus,
                           {own, queryFor(m_corpus, own, text), m_seed, m_models, onPartial, &m_memory},
                           progress);
}

} // namespace paralens
