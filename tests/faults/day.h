#pragma once

#include "support/sandbox.h"

#include <QProcess>

#include <map>
#include <set>

namespace paralens::test {

/// A command, in which "P" stands for the project.
using Words = std::vector<std::string>;

/// What a project stores: the rows of each table, without times, and the names of the files in each folder.
using Contents = std::map<std::string, std::multiset<std::string>>;

/// Throws if the database or a whole file is damaged.
Contents contentsOf(const std::filesystem::path& project);
/// The tables and folders that differ.
QStringList differences(const Contents& first, const Contents& second);

/// The program at work on a project.
class Running : public QProcess {
public:
    /// A `fault` is one of faulty_disk.cpp. The permissions of files hold for it, even as root.
    Running(const Words& words, const std::filesystem::path& project, const char* fault = nullptr,
            long moment = 0);

    /// Waits. -1 if it was killed.
    int status();
};

/// Each kind of job that writes to a project, done once with nothing in its way.
class Day {
public:
    struct Job {
        std::string name;
        Words words;
        Contents after;
        long changes = 0; ///< how many calls changed a file
    };

    /// Needs the default models.
    explicit Day(const Sandbox& box);

    const std::vector<Job>& jobs() const { return m_jobs; }
    const Job& job(const std::string& name) const;
    /// A new copy of the project as it was before that job, or after all for an empty name.
    std::filesystem::path projectBefore(const std::string& name) const;

private:
    void add(const std::string& name, Words words);
    void prepareReview() const;

    const Sandbox& m_box;
    std::vector<Job> m_jobs;
};

} // namespace paralens::test
