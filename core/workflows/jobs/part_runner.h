#pragma once

#include "workflows/jobs/job_folder.h"

#include <QTemporaryDir>

namespace paralens {

/// What differs on the machine that runs a job.
struct JobSite {
    PathMap paths;           ///< ahead of the job's own
    std::string endpointUrl; ///< of the job's chat model, if it has one. A job names no server itself
};

/// Runs one part, in a project of its own in the temporary folder. So no database is ever shared, and nothing
/// that another part left behind can change the result.
class PartRunner {
public:
    /// Throws if this machine cannot run any of the job.
    PartRunner(Engine& engine, const JobFolder& folder, const JobSite& site, Progress& progress);

    /// A training reads the results of the parts that it needs, which must be there.
    Parcel run(std::size_t part);

private:
    std::filesystem::path located(const std::filesystem::path& path) const;
    std::string locatedModel(const std::string& nameOrFolder) const;
    RewriteSetup setupFor(const std::string& preset) const;

    void make(const IndexPart& part, Parcel& result);
    void make(const RewritePart& part, Parcel& result);
    void make(const TrainPart& part, Parcel& result);
    void storeCorpus();
    void storeInputs();
    Parcel neededResult(std::size_t part) const;

    const JobFolder& m_folder;
    const Job& m_job;
    const JobSite& m_site;
    Progress& m_progress;
    QTemporaryDir m_scratch;
    Workspace m_workspace;
};

/// The parts whose results a part reads.
std::vector<std::size_t> partsNeededBy(const Job& job, std::size_t part);

} // namespace paralens
