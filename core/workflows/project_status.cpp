#include "workflows/project_status.h"

#include "language/settings.h"

namespace paralens {

ProjectStatus statusOf(Workspace& workspace) {
    const Project& project = workspace.project();
    const Workspace::Features features = workspace.features();
    const ModelRoster roster(project);
    ProjectStatus status{.settings = features.settings(),
                         .preset = RewriteSettings::fromJson(project.rewriteSettings()).preset,
                         .usualModels = roster.pairFor({}),
                         .splits = project.splits()};
    for (const Video& video : project.videos()) {
        ++status.videoFiles;
        if (features.has(video)) {
            status.indexedVideos.insert(video.id);
        }
    }
    for (const ModelName& name : roster.all()) {
        status.models.push_back(roster.resolve(name));
    }
    for (const TestSet& set : project.testSets()) {
        if (set.namedByUser) {
            status.testSets.push_back(set.name);
        }
    }
    return status;
}

} // namespace paralens
