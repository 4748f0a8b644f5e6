#include "workflows/jobs/merge_results.h"

#include "domain/text.h"
#include "store/project_jobs.h"
#include "workflows/jobs/job_folder.h"
#include "workflows/jobs/sealed_file.h"
#include "workflows/jobs/soundness.h"
#include "workflows/models/roster.h"
#include "workflows/rewrite.h"

#include <QDir>

#include <set>

namespace paralens {
namespace {

std::vector<std::filesystem::path> resultFilesAt(const std::filesystem::path& path) {
    if (path.extension() == kResultExtension) {
        return {path};
    }
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& folder : {path, JobLayout{path}.results()}) {
        for (const QString& name : QDir(folder).entryList({QString("*") + kResultExtension}, QDir::Files)) {
            files.push_back(folder / name.toStdString());
        }
    }
    return files;
}

class ResultMerger {
public:
    ResultMerger(Workspace& workspace, AfterGap afterGap, Progress& progress)
        : m_workspace(workspace),
          m_project(workspace.project()),
          m_afterGap(afterGap),
          m_progress(progress) {}

    ResultsReport merge(std::span<const std::filesystem::path> paths) {
        for (const std::filesystem::path& path : paths) {
            const std::vector<std::filesystem::path> files = resultFilesAt(path);
            if (files.empty()) {
                m_report.refusals.emplace_back(Error(path.string(), "it holds no result of a job yet",
                                                     "Run the job, and copy its folder \"results\" back")
                                                   .what());
            }
            for (double done = 0; const std::filesystem::path& file : files) {
                m_progress.report("Merging results", done++, static_cast<double>(files.size()));
                unlessRefused([&] { take(file); });
            }
        }
        for (const auto& [id, arrivals] : m_jobs) {
            takeTrainings(id, arrivals);
        }
        m_report.notes.assign(m_notes.begin(), m_notes.end());
        return m_report;
    }

private:
    struct Arrivals {
        Job job;
        std::map<std::size_t, std::filesystem::path> trainings; ///< by part
        std::set<std::string> trainedOn;
    };

    void unlessRefused(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            m_report.refusals.emplace_back(error.what());
        }
    }

    Parcel checkedResult(const std::filesystem::path& file) {
        Parcel result;
        readSealed(file, result);
        if (!m_jobs.contains(result.jobId)) {
            if (!isDigest(result.jobId) || !exists(packedJobFile(m_project, result.jobId))) {
                throw Error(file.string(), "it is the result of a job that this project did not pack",
                            "Merge it into the project that did");
            }
            Job job;
            readSealed(packedJobFile(m_project, result.jobId), job);
            job.requireSameVersion(m_workspace);
            m_jobs[result.jobId].job = std::move(job);
        }
        if (const Job& job = m_jobs.at(result.jobId).job;
            !isSound(result, job) || !answersItsPart(result, job)) {
            throw damagedJobFile(file);
        }
        return result;
    }

    void take(const std::filesystem::path& file) {
        const Parcel result = checkedResult(file);
        Arrivals& arrivals = m_jobs.at(result.jobId);
        if (result.training) {
            arrivals.trainings[result.part] = file;
            arrivals.trainedOn.insert(result.compute.deviceName() + ' ' + result.compute.precisionName());
            return;
        }
        // Features that were deleted since the last merge come back.
        storeFeaturesAndVariants(m_workspace, arrivals.job, result);
        if (!ProjectJobs::mergedPart(m_project, result.jobId, result.part)) {
            ProjectJobs::addMergedPart(m_project, result.jobId, result.part, 0);
            ++m_report.merged;
            m_report.videos += result.features.size();
            m_report.queries += result.variants.size();
            noteWhatWillNotServe(arrivals.job, result);
        }
    }

    void noteWhatWillNotServe(const Job& job, const Parcel& result) {
        m_notes.insert(result.failures.begin(), result.failures.end());
        if (const IndexSettings now = m_workspace.indexSettings();
            !result.features.empty() &&
            (now.encoder != job.index.encoder || now.sampling != job.index.sampling)) {
            m_notes.insert(concat("The features are of ", job.index.encoder, " at ",
                                  job.index.sampling.describe(), ", which the project no longer uses."));
        }
        if (const auto* part = std::get_if<RewritePart>(&job.parts[result.part])) {
            RewriteSetup now = rewriteSetupOf(m_workspace);
            now.settings.preset = part->preset;
            now.settings.seed = job.seed;
            if (variantMaker(now, Precision::Fp32) != job.variantMakers.at(part->preset)) {
                m_notes.insert("The variants are of a model or prompts that the project no longer uses.");
            }
        }
    }

    void takeTrainings(const std::string& id, const Arrivals& arrivals) {
        const std::vector<JobPart>& parts = arrivals.job.parts;
        m_report.parts += parts.size();
        bool followsGap = false;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            m_progress.throwIfCancelled();
            if (ProjectJobs::mergedPart(m_project, id, part)) {
                continue;
            }
            const auto* cell = std::get_if<TrainPart>(&parts[part]);
            if (!arrivals.trainings.contains(part)) {
                ++m_report.missing;
                followsGap = followsGap || cell != nullptr;
                continue;
            }
            const std::optional<std::int64_t> base =
                cell->base ? ProjectJobs::mergedPart(m_project, id, *cell->base) : 0;
            if (!base || (followsGap && m_afterGap == AfterGap::Wait)) {
                ++m_report.waiting;
            } else {
                unlessRefused([&] { takeTraining(checkedResult(arrivals.trainings.at(part)), *base); });
            }
        }
        if (arrivals.trainedOn.size() > 1) {
            m_notes.insert(concat("The shards trained on different devices (",
                                  joined({arrivals.trainedOn.begin(), arrivals.trainedOn.end()}, ", "),
                                  "), and a table joins only the seeds of one."));
        }
    }

    void takeTraining(const Parcel& result, std::int64_t baseRunId) {
        const CarriedRun& training = result.training.value();
        if (const std::string& name = training.run.name;
            !name.empty() && !ModelRoster(m_project).isFreeForRuns(name)) {
            throw Error("The name " + inQuotes(name), "another kind of model has it");
        }
        m_project.atomically([&] {
            ProjectJobs::addMergedPart(m_project, result.jobId, result.part,
                                       storeRun(m_project, training, baseRunId));
        });
        ++m_report.merged;
        ++m_report.trainings;
    }

    Workspace& m_workspace;
    Project& m_project;
    AfterGap m_afterGap;
    Progress& m_progress;
    std::map<std::string, Arrivals> m_jobs; ///< by id
    std::set<std::string> m_notes;
    ResultsReport m_report;
};

} // namespace

ResultsReport mergeResults(Workspace& workspace, std::span<const std::filesystem::path> paths,
                           AfterGap afterGap, Progress& progress) {
    return ResultMerger(workspace, afterGap, progress).merge(paths);
}

bool looksLikeResults(const std::filesystem::path& path) {
    return !path.empty() && (QFileInfo(JobLayout{path}.job()).isFile() || !resultFilesAt(path).empty());
}

} // namespace paralens
