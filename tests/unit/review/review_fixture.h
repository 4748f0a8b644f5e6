#pragma once

#include "review/review_action.h"
#include "store/project_review.h"
#include "support/sandbox.h"
#include "workflows/import.h"
#include "workflows/review/review_state.h"

namespace paralens::test {

/// Needs the colour dataset. Each of its three queries, and one that has no video, gets a positive, a
/// negative and an attribute.
inline std::filesystem::path makeReviewProject(const Sandbox& box, const std::string& name) {
    Progress progress;
    const auto unfilmed =
        box.write("unfilmed.csv", "video,start,end,split,text\nlost,1,2,test,a grey door\n");
    importInto(box / name, {.videos = {box / "videos"}, .queryFiles = {box / "queries.csv", unfilmed}},
               progress);
    Project project(box / name);
    for (const Query& query : project.queries()) {
        const std::array items{
            ReviewItem{
                query.id, ItemKind::Positive, "there is " + query.text, Step::Structure, {}, {}, "grammar"},
            ReviewItem{query.id,
                       ItemKind::Negative,
                       "=no, \"" + query.text + "\" é",
                       {},
                       Component::Object,
                       {},
                       "grammar"},
            ReviewItem{query.id, ItemKind::Attribute, "paint", {}, {}, "wall", "wordnet"}};
        ProjectReview::save(project, items, {});
    }
    return box / name;
}

/// Stores one action of the reviewer.
inline void act(Project& project, const std::string& reviewer,
                const std::function<void(ReviewAction&, const std::vector<ReviewItem>&)>& fill) {
    const ReviewState state = loadReview(project);
    ReviewAction action(state.ledger, reviewer);
    fill(action, ProjectReview::items(project));
    ProjectReview::save(project, action.change().items, action.change().decisions);
}

} // namespace paralens::test
