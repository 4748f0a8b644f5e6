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
        "longest_video_seconds, "
        "base_run, model, first_seed_run, architecture, name, settings, made_from, chosen_epoch "
        "FROM runs ORDER BY id",
        [&](Row& row) {
            runs.push_back({row.integer(), row.text(), static_cast<std::uint64_t>(row.integer()), row.text(),
                            row.text(), row.text(), row.integer() != 0, row.integer(), row.real(),
                            row.integer(), row.text(), row.integer(), row.text(), row.text(), row.text(),
                            row.text(), row.integer()});
        });
    return runs;
}

std::int64_t Project::addRun(const Run& run, const RunDetails& details) {
    std::int64_t id = 0;
    atomically([&] {
        id = m_writer->integer(
            "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, "
            "nullif(?, 0), ?, ?, ?, ?, ?) RETURNING id",
            run.recipe, run.seed, run.encoder, run.sampling, run.checkpoint, run.usedLabels, run.queries,
            run.longestVideoSeconds, run.baseRunId, run.model, run.firstSeedRunId, run.architecture, run.name,
            run.settings, run.madeFrom, run.chosenEpoch);
        for (const std::string& key : details.wordingKeys) {
            m_writer->run("INSERT OR IGNORE INTO run_wordings VALUES (?, ?)", id, key);
        }
        for (const std::string& fingerprint : details.fingerprints) {
            m_writer->run("INSERT OR IGNORE INTO run_videos VALUES (?, ?)", id, fingerprint);
        }
        for (const std::string& name : details.heldOutVideos) {
            m_writer->run("INSERT OR IGNORE INTO run_held_out VALUES (?, ?)", id, name);
        }
        for (std::int64_t number = 1; const EpochRecord& epoch : details.epochs) {
            const auto& losses = epoch.componentLosses;
            m_writer->run("INSERT INTO run_epochs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, number++,
                          epoch.ownLoss, epoch.pluginLoss, losses[0], losses[1], losses[2], losses[3],
                          losses[4], epoch.validation, epoch.seconds);
        }
    });
    return id;
}

std::vector<EpochRecord> Project::runEpochs(std::int64_t runId) const {
    std::vector<EpochRecord> epochs;
    reading()->forEach(
        "SELECT own_loss, plugin_loss, subject, verb, object, modifier, preposition, validation, seconds "
        "FROM run_epochs WHERE run_id = ? ORDER BY epoch",
        [&](Row& row) {
            epochs.push_back({row.real(),
                              row.real(),
                              {row.optionalReal(), row.optionalReal(), row.optionalReal(), row.optionalReal(),
                               row.optionalReal()},
                              row.optionalReal(),
                              row.real()});
        },
        runId);
    return epochs;
}

RunDetails Project::runDetails(std::int64_t runId) const {
    const auto texts = [&](const char* sql) {
        std::vector<std::string> all;
        reading()->forEach(sql, [&](Row& row) { all.push_back(row.text()); }, runId);
        return all;
    };
    return {texts("SELECT wording FROM run_wordings WHERE run_id = ?"),
            texts("SELECT fingerprint FROM run_videos WHERE run_id = ?"),
            texts("SELECT video_name FROM run_held_out WHERE run_id = ?"), runEpochs(runId)};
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
