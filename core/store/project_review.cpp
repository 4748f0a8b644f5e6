#include "store/project_review.h"

#include "store/detail/database.h"

namespace paralens {

std::vector<ReviewItem> ProjectReview::items(const Project& project, const std::string& queryId) {
    const std::string select =
        "SELECT query_id, kind, text, step, component, basis, generator, origin, "
        "replaces, judged, rejection FROM review_items WHERE ";
    std::vector<ReviewItem> found;
    project.reading()->forEach(
        (select + (queryId.empty() ? "? = ''" : "query_id = ?") + " ORDER BY position").c_str(),
        [&](Row& row) {
            found.push_back({row.text(), static_cast<ItemKind>(row.integer()), row.text(),
                             static_cast<Step>(row.integer()), static_cast<Component>(row.integer()),
                             row.text(), row.text(), static_cast<Origin>(row.integer()), row.integer(),
                             row.integer() != 0, row.text()});
        },
        queryId);
    return found;
}

std::vector<Decision> ProjectReview::decisions(const Project& project, const std::string& queryId) {
    const std::string select =
        "SELECT id, item_id, reviewer, verdict, reason, note, action, milliseconds, "
        "ruling, undone FROM decisions WHERE ";
    std::vector<Decision> found;
    project.reading()->forEach(
        (select +
         (queryId.empty() ? "? = ''" : "item_id IN (SELECT id FROM review_items WHERE query_id = ?)"))
            .c_str(),
        [&](Row& row) {
            found.push_back({row.integer(), row.integer(), row.text(), static_cast<Verdict>(row.integer()),
                             static_cast<Reason>(row.integer()), row.text(), row.integer(), row.integer(),
                             row.integer() != 0, row.integer() != 0});
        },
        queryId);
    return found;
}

void ProjectReview::save(Project& project, std::span<const ReviewItem> items,
                         std::span<const Decision> decisions) {
    project.atomically([&] {
        for (const ReviewItem& each : items) {
            project.m_writer->run(
                "INSERT INTO review_items VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) "
                "DO "
                "UPDATE SET judged = 1, rejection = excluded.rejection WHERE excluded.judged AND NOT judged",
                each.id(), each.queryId, each.kind, each.text, each.step, each.component, each.basis,
                each.generator, each.origin, each.replaces, each.isJudged, each.rejection);
        }
        for (const Decision& each : decisions) {
            project.m_writer->run(
                "INSERT INTO decisions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) "
                "DO UPDATE SET undone = 1 WHERE excluded.undone",
                each.id, each.itemId, each.reviewer, each.verdict, each.reason, each.note, each.action,
                each.milliseconds, each.isRuling, each.isUndone);
        }
    });
}

std::string ProjectReview::setting(const Project& project, const std::string& name) {
    std::string value;
    project.reading()->forEach(
        "SELECT value FROM review_settings WHERE name = ?", [&](Row& row) { value = row.text(); }, name);
    return value;
}

void ProjectReview::setSetting(Project& project, const std::string& name, const std::string& value) {
    project.atomically(
        [&] { project.m_writer->run("REPLACE INTO review_settings VALUES (?, ?)", name, value); });
}

} // namespace paralens
