#pragma once

namespace paralens {

/// Version 5: the paper's base models, their settings, and how each epoch went.
inline constexpr const char* kTrainingTables = R"sql(
ALTER TABLE runs ADD COLUMN architecture TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN settings TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN made_from TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN chosen_epoch INTEGER NOT NULL DEFAULT 0;
CREATE TABLE run_epochs (
    run_id INTEGER NOT NULL REFERENCES runs, epoch INTEGER NOT NULL, own_loss REAL NOT NULL,
    plugin_loss REAL NOT NULL, subject REAL, verb REAL, object REAL, modifier REAL, preposition REAL,
    validation REAL, seconds REAL NOT NULL, PRIMARY KEY (run_id, epoch)) WITHOUT ROWID;
CREATE TABLE run_held_out (
    run_id INTEGER NOT NULL REFERENCES runs, video_name TEXT NOT NULL,
    PRIMARY KEY (run_id, video_name)) WITHOUT ROWID;
)sql";

} // namespace paralens
