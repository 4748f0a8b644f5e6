#pragma once

#include "workflows/jobs/parcel.h"

namespace paralens {

inline constexpr const char* kJobExtension = ".pljob";
inline constexpr const char* kResultExtension = ".plresult";

/// Where each thing lies in a job's folder.
struct JobLayout {
    std::filesystem::path folder;

    std::filesystem::path job() const { return folder / (std::string("job") + kJobExtension); }
    std::filesystem::path input(const std::string& digest) const { return folder / "inputs" / digest; }
    std::filesystem::path votes() const { return folder / "inputs" / "votes"; }
    std::filesystem::path imported() const { return folder / "imported"; }
    std::filesystem::path unfinished() const { return folder / "unfinished"; }
    std::filesystem::path results() const { return folder / "results"; }
    std::filesystem::path result(std::size_t part) const;
};

/// Where a project keeps a job that it packed. It merges the results of no other.
std::filesystem::path packedJobFile(const Project& project, const std::string& jobId);

/// A packed job, with the results that it has so far. Shards on many machines may share it: each result is a
/// file of its own, which appears whole or not at all.
class JobFolder {
public:
    explicit JobFolder(const std::filesystem::path& folder);

    const JobLayout& layout() const { return m_layout; }
    const Job& job() const { return m_job; }
    const std::string& id() const { return m_id; }

    Parcel input(const std::string& digest) const;
    /// None if it is missing or damaged. Throws if it is another job's.
    std::optional<Parcel> result(std::size_t part) const;
    /// Where two shards have run a part, the first one's result stays.
    void addResult(const Parcel& parcel) const;
    /// The parts that have no result.
    std::vector<std::size_t> unfinishedParts(Progress& progress) const;

private:
    JobLayout m_layout;
    Job m_job;
    std::string m_id;
};

} // namespace paralens
