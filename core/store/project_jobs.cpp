// These few values share review's table of named settings.
#include "store/project_jobs.h"

#include "domain/text.h"
#include "store/project_review.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr const char* kMergedPrecisions = "merged precisions";

std::string settingOfPart(const std::string& jobId, std::size_t part) {
    return concat("job ", jobId, " part ", part);
}

} // namespace

std::vector<std::string> ProjectJobs::mergedPrecisions(const Project& project) {
    return lowerWords(ProjectReview::setting(project, kMergedPrecisions));
}

void ProjectJobs::addMergedPrecision(Project& project, const std::string& precision) {
    project.atomically([&] {
        if (std::vector<std::string> all = mergedPrecisions(project);
            std::ranges::count(all, precision) == 0) {
            all.push_back(precision);
            ProjectReview::setSetting(project, kMergedPrecisions, joined(all, " "));
        }
    });
}

std::optional<std::int64_t> ProjectJobs::mergedPart(const Project& project, const std::string& jobId,
                                                    std::size_t part) {
    const std::string value = ProjectReview::setting(project, settingOfPart(jobId, part));
    return value.empty() ? std::nullopt : std::optional<std::int64_t>(std::stoll(value));
}

void ProjectJobs::addMergedPart(Project& project, const std::string& jobId, std::size_t part,
                                std::int64_t runId) {
    ProjectReview::setSetting(project, settingOfPart(jobId, part), concat(runId));
}

} // namespace paralens
