#include "workflows/jobs/part_runner.h"

#include "domain/text.h"
#include "files/files.h"
#include "formats/review_package.h"
#include "store/project_jobs.h"
#include "store/project_review.h"
#include "workflows/indexer.h"
#include "workflows/jobs/sealed_file.h"
#include "workflows/models/model_factory.h"
#include "workflows/models/runs.h"
#include "workflows/rewrite.h"
#include "workflows/training/plan.h"

#include <QDir>

#include <fstream>

namespace paralens {
namespace {

std::filesystem::path usableScratch(const QTemporaryDir& folder) {
    if (!folder.isValid()) {
        throw Error("The temporary folder", folder.errorString().toStdString(),
                    "Set TMPDIR to a folder on this machine's own disk");
    }
    return folder.path().toStdString();
}

void requireWeights(const std::string& nameOrFolder, const std::string& identity) {
    if (weightsIdentity(nameOrFolder) != identity) {
        throw Error("The model " + inQuotes(nameOrFolder), concat("the job was packed for ", identity),
                    "Give its folder the same name and files on both machines");
    }
}

} // namespace

PartRunner::PartRunner(Engine& engine, const JobFolder& folder, const JobSite& site, Progress& progress)
    : m_folder(folder),
      m_job(folder.job()),
      m_site(site),
      m_progress(progress),
      m_scratch(QDir::tempPath() + "/paralens-part-XXXXXX"),
      m_workspace(engine, usableScratch(m_scratch), Project::IfMissing::Create) {
    m_job.requireSameVersion(m_workspace);
    IndexSettings settings = m_job.index;
    if (!m_job.encoderWeights.empty()) {
        settings.encoder = locatedModel(settings.encoder);
        requireWeights(settings.encoder, m_job.encoderWeights);
    }
    m_workspace.project().setIndexSettings(settings);
}

Parcel PartRunner::run(std::size_t part) {
    Parcel result{m_folder.id(), part, m_workspace.engine().compute()};
    std::visit([&](const auto& each) { make(each, result); }, m_job.parts[part]);
    return result;
}

std::filesystem::path PartRunner::located(const std::filesystem::path& path) const {
    return m_folder.layout().folder /
           mappedPath(m_site.paths, path).value_or(mappedPath(m_job.paths, path).value_or(path));
}

std::string PartRunner::locatedModel(const std::string& nameOrFolder) const {
    return nameOrFolder.empty() || catalogueEntry(nameOrFolder) != nullptr
               ? nameOrFolder
               : weakly_canonical(located(nameOrFolder)).string();
}

RewriteSetup PartRunner::setupFor(const std::string& preset) const {
    RewriteSetup setup = m_job.setupFor(preset);
    setup.settings.languageModel = locatedModel(setup.settings.languageModel);
    setup.endpointUrl = setup.settings.chatModel.empty() ? "" : m_site.endpointUrl;
    return setup;
}

void PartRunner::make(const IndexPart& part, Parcel& result) {
    std::vector<Video> videos = part.videos;
    for (Video& video : videos) {
        video.path = located(video.path);
        if (!QFileInfo(video.path).isFile()) {
            throw Error(video.path.string(), "the video is not there",
                        "Say where its folder is on this machine with --map");
        }
        if (fingerprintOf(video.path) != video.fingerprint) {
            throw Error(video.path.string(), "it is not the same file as the project's", "Copy it again");
        }
    }
    Engine& engine = m_workspace.engine();
    const Workspace::Features features = m_workspace.features();
    indexVideos(engine, *imageTextEncoder(engine, features.settings().encoder, m_progress), features, videos,
                m_progress, [&](const Error& error) { result.failures.emplace_back(error.what()); });
    for (const Video& video : part.videos) {
        if (const SharedFeatures made = features.load(video)) {
            result.features.push_back({video, made->frames});
        }
    }
}

void PartRunner::make(const RewritePart& part, Parcel& result) {
    const RewriteSetup setup = setupFor(part.preset);
    const RewriteSettings& settings = setup.settings;
    if (!settings.chatModel.empty() && setup.endpointUrl.empty()) {
        throw Error("The chat model " + inQuotes(settings.chatModel), "a job does not say where it is served",
                    "Name its server with --endpoint");
    }
    if (settings.chatModel.empty() && !settings.languageModelIdentity.empty()) {
        requireWeights(settings.languageModel, settings.languageModelIdentity);
    }
    std::vector<Query> queries(part.anchors.size());
    std::ranges::transform(part.anchors, queries.begin(), [](const Anchor& anchor) {
        return Query{.text = anchor.text, .options = {anchor.answer}, .answer = 0};
    });
    rewriteQueries(m_workspace, queries, setup, IfOutdated::Remake, m_progress);
    const std::string maker = variantMaker(setup, result.compute.precision);
    for (const Anchor& anchor : part.anchors) {
        result.variants.push_back({anchor, maker, m_workspace.project().variantSet(anchor, maker).value()});
    }
}

void PartRunner::storeCorpus() {
    Project& project = m_workspace.project();
    const JobCorpus& corpus = m_job.corpus;
    for (Video video : corpus.videos) {
        // Queries and features name it by the end of its path. Its frames are not read again.
        video.path = project.folder() / "absent" / video.path.lexically_normal().relative_path();
        project.saveVideo(video);
    }
    for (FeatureSet set : corpus.featureSets) {
        set.textEncoder = locatedModel(set.textEncoder);
        project.saveFeatureSet(set);
    }
    std::ranges::for_each(corpus.details, std::bind_front(&Project::saveVideoDetails, &project));
    std::ranges::for_each(corpus.importedFeatures, std::bind_front(&Project::saveImportedFeatures, &project));
    std::ranges::for_each(corpus.queries, std::bind_front(&Project::saveQuery, &project));
    if (const std::filesystem::path file = m_folder.layout().votes(); !m_job.votesFingerprint.empty()) {
        if (fingerprintOf(file) != m_job.votesFingerprint) {
            throw damagedJobFile(file);
        }
        const ReviewChange votes = readVotes(file);
        ProjectReview::save(project, votes.items, votes.decisions);
    }
}

void PartRunner::storeInputs() {
    Project& project = m_workspace.project();
    // Only what serves in the packing project was carried, whatever its precision.
    for (const Precision precision : {Precision::Fp32, Precision::Bf16, Precision::Int8}) {
        ProjectJobs::addMergedPrecision(project, nameOf(precision));
    }
    for (double done = 0; const std::string& digest : m_job.inputs) {
        m_progress.report("Reading the job's inputs", done++, static_cast<double>(m_job.inputs.size()));
        storeFeaturesAndVariants(m_workspace, m_job, m_folder.input(digest));
    }
    const JobLayout& layout = m_folder.layout();
    create_directory_symlink(layout.imported(), project.folder() / "imported");
    // An interrupted training must be able to go on, on any node.
    create_directories(layout.unfinished());
    create_directories(project.folder() / "checkpoints");
    create_directory_symlink(layout.unfinished(), project.folder() / "checkpoints" / "unfinished");
}

Parcel PartRunner::neededResult(std::size_t part) const {
    std::optional<Parcel> result = m_folder.result(part);
    if (!result) {
        throw damagedJobFile(m_folder.layout().result(part));
    }
    if (!result->failures.empty()) {
        throw Error("Training", "one of its videos could not be indexed",
                    result->failures.front().substr(0, result->failures.front().size() - 1));
    }
    return std::move(*result);
}

void PartRunner::make(const TrainPart& part, Parcel& result) {
    Project& project = m_workspace.project();
    project.atomically([&] { storeCorpus(); });
    storeInputs();
    for (const std::size_t needed : partsNeededBy(m_job, result.part)) {
        m_progress.throwIfCancelled();
        const Parcel parcel = neededResult(needed);
        storeFeaturesAndVariants(m_workspace, m_job, parcel);
        if (parcel.training) {
            storeRun(project, *parcel.training, 0);
        }
    }
    const Run asked{.architecture = part.architecture, .name = part.name, .settings = part.settings};
    const Recipe& recipe = recipeNamed(part.recipe);
    const ModelPlan plan{.architecture = &architectureOf(asked),
                         .features = ModelRoster(project).featuresNamed(part.features),
                         .name = part.name,
                         .settings = settingsOf(asked),
                         .generators = {{setupFor(part.preset), part.suffix}},
                         .recipes = std::vector(recipe.usesVariants() ? 1 : 0, &recipe),
                         .seeds = {part.seed},
                         .split = part.split,
                         .approvedOnly = part.approvedOnly,
                         .trainsBase = !recipe.usesVariants() || part.readsBase};
    if (plan.features.startsWorker) {
        throw damagedJobFile(m_folder.layout().job());
    }
    const Run run = runPlans(m_workspace, {&plan, 1}, m_progress).back().run;
    std::ifstream weights(checkpointFile(project, run), std::ios::binary);
    result.training = {run, project.runDetails(run.id), concat(weights.rdbuf())};
}

std::vector<std::size_t> partsNeededBy(const Job& job, std::size_t part) {
    std::vector<std::size_t> needed;
    if (const auto* training = std::get_if<TrainPart>(&job.parts[part])) {
        for (std::size_t earlier = 0; !std::holds_alternative<TrainPart>(job.parts[earlier]); ++earlier) {
            const auto* rewriting = std::get_if<RewritePart>(&job.parts[earlier]);
            if (rewriting != nullptr ? rewriting->preset == training->preset
                                     : isEncoderFamily(training->features)) {
                needed.push_back(earlier);
            }
        }
        if (training->readsBase) {
            needed.push_back(training->base.value());
        }
    }
    return needed;
}

} // namespace paralens
