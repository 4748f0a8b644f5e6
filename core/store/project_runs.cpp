// The part of Project that records trainings, and what each of them saw.
#include "domain/text.h"
#include "store/detail/database.h"
#include "store/project.h"

#include <algorithm>

namespace paralens {

std::vector<Run> Project::runs() const {
    std::vector<Run> runs;
    reading()->forEach(
        "SELECT id, recipe, seed, encoder, sampling, checkpoint, used_labels, queries, "
        "longest_video_seconds, base_run, model, first_seed_run "
        "FROM runs ORDER BY id",
        [&](Row& row) {
            runs.push_back({row.integer(), row.text(), static_cast<std::uint64_t>(row.integer()), row.text(),
                            row.text(), row.text(), row.integer() != 0, row.integer(), row.real(),
                            row.integer(), row.text(), row.integer()});
        });
    return runs;
}

std::int64_t Project::addRun(const Run& run, std::span<const std::string> wordingKeys,
                             std::span<const std::string> fingerprints) {
    std::int64_t id = 0;
    atomically([&] {
        id = m_writer->integer(
            "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, nullif(?, 0)) RETURNING "
            "id",
            run.recipe, run.seed, run.encoder, run.sampling, run.checkpoint, run.usedLabels, run.queries,
            run.longestVideoSeconds, run.baseRunId, run.model, run.firstSeedRunId);
        for (const std::string& key : wordingKeys) {
            m_writer->run("INSERT OR IGNORE INTO run_wordings VALUES (?, ?)", id, key);
        }
        for (const std::string& fingerprint : fingerprints) {
            m_writer->run("INSERT OR IGNORE INTO run_videos VALUES (?, ?)", id, fingerprint);
        }
    });
    return id;
}

bool Project::runSawWording(std::int64_t runId, const std::string& text) const {
    return reading()->integer("SELECT 1 FROM run_wordings WHERE run_id = ? AND wording = ?", runId,
                              wordingKey(text)) != 0;
}

bool Project::runSawVideo(std::int64_t runId, const Video& video) const {
    return std::ranges::any_of(video.identities(), [&](const std::string& identity) {
        return reading()->integer("SELECT 1 FROM run_videos WHERE run_id = ? AND fingerprint = ?", runId,
                                  identity) != 0;
    });
}

} // namespace paralens
