#include "workflows/jobs/pack_job.h"

#include "domain/text.h"
#include "files/files.h"
#include "formats/review_package.h"
#include "store/project_review.h"
#include "workflows/corpus.h"
#include "workflows/jobs/job_files.h"
#include "workflows/jobs/sealed_file.h"
#include "workflows/jobs/training_needs.h"
#include "workflows/rewrite.h"

#include <QScopeGuard>

namespace paralens {
namespace {

// A kill loses at most one part, and a small job still has enough of them to share out.
constexpr std::size_t kPartsOfSmallWork = 64;
constexpr std::size_t kMostFramesInPart = 2000;
constexpr std::size_t kMostAnchorsInPart = 100;
constexpr std::size_t kInputsInParcel = 500;

/// Runs of neighbours, each of about the same size.
template <class Item, class SizeOf>
std::vector<std::vector<Item>> cutIntoParts(const std::vector<Item>& items, std::size_t largest,
                                            const SizeOf& sizeOf) {
    std::size_t total = 0;
    for (const Item& item : items) {
        total += sizeOf(item);
    }
    const std::size_t wanted = std::clamp<std::size_t>(total / kPartsOfSmallWork, 1, largest);
    std::vector<std::vector<Item>> parts;
    for (std::size_t filled = wanted; const Item& item : items) {
        if (filled >= wanted) {
            parts.emplace_back();
            filled = 0;
        }
        parts.back().push_back(item);
        filled += sizeOf(item);
    }
    return parts;
}

class JobPacker {
public:
    JobPacker(Workspace& workspace, const JobRequest& request, Progress& progress)
        : m_workspace(workspace),
          m_project(workspace.project()),
          m_request(request),
          m_progress(progress),
          m_layout{request.folder},
          m_job{.paths = anchoredHere(request.paths),
                .index = workspace.indexSettings(),
                .rewriteSettings = checked(rewriteSetupOf(workspace)).settings.toJson(),
                .seed = request.seed} {}

    PackedJob pack() {
        m_progress.report("Packing the job");
        if (!m_request.experiment.empty()) {
            addTrainings(trainingNeeds(m_workspace, m_request.experiment, m_request.seed, m_progress));
        }
        if (m_request.indexes) {
            addVideos(m_project.videos(), Finished::Leave);
        }
        if (m_request.rewrites) {
            addQueries(RewriteSettings::fromJson(m_job.rewriteSettings).preset,
                       queriesInSplit(m_project.queries(), m_request.rewriteSplit), Finished::Leave);
        }
        if (m_job.parts.empty()) {
            throw Error("The job", "the project already has all that it would make");
        }
        m_packed.parts = m_job.parts.size();
        m_packed.copiedVideos = carryUnmappedFiles(m_job, m_layout, m_progress);
        const Sealed job = sealed(m_job);
        // In this order, no job can be run whose results the project would refuse.
        writeOwnFile(packedJobFile(m_project, job.digest), job.bytes);
        writeOwnFile(m_layout.job(), job.bytes);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(m_layout.folder)) {
            m_packed.bytes += entry.is_regular_file() ? entry.file_size() : 0;
        }
        return m_packed;
    }

private:
    /// What to do with features and variants that the project has already.
    enum class Finished { Leave, Carry };

    void addTrainings(TrainingNeeds needs) {
        addVideos(needs.indexedVideos, Finished::Carry);
        for (const auto& [preset, queries] : needs.rewrittenQueries) {
            addQueries(preset, queries, Finished::Carry);
        }
        writeInputs(1);
        carryImportedFeatures(m_project, needs.importedFiles, m_layout, m_progress);
        m_job.corpus = std::move(needs.corpus);
        if (needs.readsVotes) {
            addVotes();
        }
        m_packed.trainings = needs.cells.size();
        for (const std::size_t first = m_job.parts.size(); TrainPart & cell : needs.cells) {
            if (cell.base) {
                *cell.base += first;
            }
            m_job.parts.emplace_back(std::move(cell));
        }
    }

    void addVideos(std::span<const Video> videos, Finished finished) {
        if (videos.empty()) {
            return;
        }
        const Workspace::Features stored = m_workspace.features();
        std::vector<Video> wanted;
        for (double done = 0; const Video& each : videos) {
            m_progress.report("Packing videos", done++, static_cast<double>(videos.size()));
            const Video video = refreshed(m_project, each);
            if (!m_fingerprints.insert(video.fingerprint).second) {
                continue;
            }
            if (const SharedFeatures ready = finished == Finished::Carry ? stored.load(video) : nullptr) {
                m_inputs.features.push_back({video, ready->frames});
                writeInputs(kInputsInParcel);
            } else if (!stored.has(video)) {
                wanted.push_back(video);
            }
        }
        if (finished == Finished::Carry || !wanted.empty()) {
            m_job.encoderWeights = weightsIdentity(m_job.index.encoder);
            m_job.featureKey = m_job.featuresIn(m_workspace, Precision::Fp32).key();
        }
        m_packed.videos += wanted.size();
        for (std::vector<Video>& part : cutIntoParts(wanted, kMostFramesInPart, [&](const Video& video) {
                 return stored.binsOf(video).size();
             })) {
            m_job.parts.emplace_back(IndexPart{std::move(part)});
        }
    }

    void addQueries(const std::string& preset, std::span<const Query> queries, Finished finished) {
        const RewriteSetup setup = m_job.setupFor(preset);
        m_job.variantMakers[preset] = variantMaker(setup, Precision::Fp32);
        std::vector<Anchor> anchors;
        for (const Query& query : queries) {
            if (Anchor anchor = anchorOf(query);
                m_anchors.emplace(preset, anchor.text, anchor.answer).second) {
                anchors.push_back(std::move(anchor));
            }
        }
        const std::vector<std::string> makers = servingMakers(m_workspace, anchors, setup);
        std::vector<Anchor> wanted;
        for (std::size_t index = 0; index < anchors.size(); ++index) {
            m_progress.report("Packing variants", static_cast<double>(index),
                              static_cast<double>(anchors.size()));
            if (makers[index].empty()) {
                wanted.push_back(anchors[index]);
            } else if (finished == Finished::Carry) {
                m_inputs.variants.push_back({anchors[index], makers[index],
                                             m_project.variantSet(anchors[index], makers[index]).value()});
                writeInputs(kInputsInParcel);
            }
        }
        m_packed.queries += wanted.size();
        for (std::vector<Anchor>& part :
             cutIntoParts(wanted, kMostAnchorsInPart, [](const Anchor&) { return std::size_t{1}; })) {
            m_job.parts.emplace_back(RewritePart{preset, std::move(part)});
        }
    }

    void writeInputs(std::size_t fewest) {
        if (m_inputs.features.size() + m_inputs.variants.size() >= fewest) {
            m_inputs.compute = m_workspace.engine().compute();
            const Sealed parcel = sealed(std::exchange(m_inputs, {}));
            writeOwnFile(m_layout.input(parcel.digest), parcel.bytes);
            m_job.inputs.push_back(parcel.digest);
        }
    }

    void addVotes() {
        ReviewChange votes;
        for (const Query& query : m_job.corpus.queries) {
            std::ranges::move(ProjectReview::items(m_project, query.id), std::back_inserter(votes.items));
            std::ranges::move(ProjectReview::decisions(m_project, query.id),
                              std::back_inserter(votes.decisions));
        }
        writeOwnFile(m_layout.votes(), votesInJson(votes));
        m_job.votesFingerprint = fingerprintOf(m_layout.votes());
    }

    Workspace& m_workspace;
    Project& m_project;
    const JobRequest& m_request;
    Progress& m_progress;
    JobLayout m_layout;
    Job m_job;
    Parcel m_inputs;
    PackedJob m_packed;
    std::set<std::string> m_fingerprints;
    std::set<std::tuple<std::string, std::string, std::string>> m_anchors; ///< each after its preset
};

} // namespace

PackedJob packJob(Workspace& workspace, const JobRequest& request, Progress& progress) {
    std::error_code failure;
    const bool isNew = create_directories(request.folder, failure);
    if (failure) {
        throw Error(request.folder.string(), "the folder cannot be made (" + failure.message() + ")");
    }
    if (!is_empty(request.folder)) {
        throw Error(request.folder.string(), "the folder is not empty", "Name a new one for each job");
    }
    auto takeBack = qScopeGuard([&] {
        for (const auto& entry : std::filesystem::directory_iterator(request.folder, failure)) {
            remove_all(entry.path(), failure);
        }
        if (isNew) {
            remove(request.folder, failure);
        }
    });
    const PackedJob packed = JobPacker(workspace, request, progress).pack();
    takeBack.dismiss();
    return packed;
}

} // namespace paralens
