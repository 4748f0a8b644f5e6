#include "workflows/jobs/job_folder.h"

#include "domain/text.h"
#include "files/files.h"
#include "workflows/jobs/sealed_file.h"
#include "workflows/jobs/soundness.h"

#include <QFile>
#include <QRandomGenerator>

#include <iomanip>

namespace paralens {

std::filesystem::path JobLayout::result(std::size_t part) const {
    return results() / concat("part-", std::setw(5), std::setfill('0'), part + 1, kResultExtension);
}

std::filesystem::path packedJobFile(const Project& project, const std::string& jobId) {
    return project.folder() / "jobs" / (jobId + kJobExtension);
}

JobFolder::JobFolder(const std::filesystem::path& folder) : m_layout{folder} {
    if (!QFile(m_layout.job()).exists()) {
        throw Error(folder.string(), "there is no job there", "Name the folder that was packed");
    }
    m_layout.folder = canonical(folder);
    m_id = readSealed(m_layout.job(), m_job);
}

Parcel JobFolder::input(const std::string& digest) const {
    Parcel parcel;
    if (readSealed(m_layout.input(digest), parcel) != digest || !isSound(parcel, m_job)) {
        throw damagedJobFile(m_layout.input(digest));
    }
    return parcel;
}

std::optional<Parcel> JobFolder::result(std::size_t part) const {
    Parcel parcel;
    try {
        readSealed(m_layout.result(part), parcel);
    } catch (const Error&) {
        return std::nullopt;
    }
    if (parcel.jobId != m_id) {
        throw Error(m_layout.result(part).string(), "it is the result of another job",
                    "Move it away, or copy this job to a folder of its own");
    }
    return parcel.part == part && isSound(parcel, m_job) && answersItsPart(parcel, m_job)
               ? std::optional(std::move(parcel))
               : std::nullopt;
}

void JobFolder::addResult(const Parcel& parcel) const {
    if (!isSound(parcel, m_job) || !answersItsPart(parcel, m_job)) {
        throw Error("The result", "it has numbers that are not finite, or is not what the job asked for");
    }
    const std::filesystem::path file = m_layout.result(parcel.part);
    const std::filesystem::path draft =
        m_layout.results() / concat(".draft-", QRandomGenerator::system()->generate64());
    writeOwnFile(draft, sealed(parcel).bytes);
    // Unlike the standard library's, Qt's rename replaces nothing.
    if (!QFile::rename(draft, file)) {
        result(parcel.part) ? void(remove(draft)) : rename(draft, file);
    }
}

std::vector<std::size_t> JobFolder::unfinishedParts(Progress& progress) const {
    std::vector<std::size_t> parts;
    for (std::size_t part = 0; part < m_job.parts.size(); ++part) {
        progress.report("Checking results", static_cast<double>(part),
                        static_cast<double>(m_job.parts.size()));
        if (!result(part)) {
            parts.push_back(part);
        }
    }
    return parts;
}

} // namespace paralens
