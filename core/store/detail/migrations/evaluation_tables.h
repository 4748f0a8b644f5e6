#pragma once

namespace paralens {

/// Version 2: more of each dataset, imported features and variants, frozen test sets and predictions.
inline constexpr const char* kEvaluationTables = R"sql(
ALTER TABLE queries ADD COLUMN other_spans BLOB NOT NULL DEFAULT '';
ALTER TABLE queries ADD COLUMN type TEXT NOT NULL DEFAULT '';
ALTER TABLE queries ADD COLUMN video_seconds REAL NOT NULL DEFAULT 0;
ALTER TABLE queries ADD COLUMN labelled INTEGER NOT NULL DEFAULT 1;
ALTER TABLE runs ADD COLUMN model TEXT NOT NULL DEFAULT '';
ALTER TABLE runs ADD COLUMN first_seed_run INTEGER REFERENCES runs;
CREATE TABLE sources (
    id INTEGER PRIMARY KEY, format TEXT NOT NULL, layout TEXT NOT NULL, UNIQUE (format, layout));
CREATE TABLE query_records (
    query_id TEXT PRIMARY KEY REFERENCES queries, source_id INTEGER NOT NULL REFERENCES sources,
    native_id TEXT NOT NULL, record TEXT NOT NULL);
CREATE TABLE video_details (
    name TEXT PRIMARY KEY, seconds REAL NOT NULL, path TEXT NOT NULL, split TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE feature_sets (
    name TEXT PRIMARY KEY, width INTEGER NOT NULL, made_by TEXT NOT NULL, text_encoder TEXT NOT NULL);
CREATE TABLE imported_features (
    set_name TEXT NOT NULL REFERENCES feature_sets, video_name TEXT NOT NULL, file TEXT NOT NULL,
    seconds REAL NOT NULL, PRIMARY KEY (set_name, video_name));
CREATE TABLE outside_variants (
    query_id TEXT NOT NULL REFERENCES queries ON DELETE CASCADE, text TEXT NOT NULL, kind INTEGER NOT NULL,
    step INTEGER NOT NULL, component INTEGER NOT NULL, generator TEXT NOT NULL, UNIQUE (query_id, text, kind));
CREATE TABLE test_sets (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE, split TEXT NOT NULL, digest TEXT NOT NULL,
    named_by_user INTEGER NOT NULL);
CREATE TABLE test_queries (
    set_id INTEGER NOT NULL REFERENCES test_sets, position INTEGER NOT NULL,
    query_id TEXT NOT NULL REFERENCES queries, video INTEGER NOT NULL, video_seconds REAL NOT NULL,
    first_wording INTEGER NOT NULL, end_wording INTEGER NOT NULL,
    PRIMARY KEY (set_id, position), UNIQUE (query_id, set_id)) WITHOUT ROWID;
CREATE INDEX test_videos ON test_queries (set_id, video);
CREATE TABLE test_wordings (
    set_id INTEGER NOT NULL REFERENCES test_sets, position INTEGER NOT NULL, number INTEGER NOT NULL,
    text TEXT NOT NULL, kind INTEGER NOT NULL, step INTEGER NOT NULL, component INTEGER NOT NULL,
    generator TEXT NOT NULL, outside INTEGER NOT NULL, PRIMARY KEY (set_id, position)) WITHOUT ROWID;
CREATE TABLE prediction_runs (
    id INTEGER PRIMARY KEY, set_id INTEGER NOT NULL REFERENCES test_sets, model TEXT NOT NULL,
    recipe TEXT NOT NULL, imported INTEGER NOT NULL, made_by TEXT NOT NULL, withdrawn INTEGER NOT NULL,
    notes TEXT NOT NULL, caption_places BLOB, UNIQUE (set_id, model, recipe, made_by));
CREATE TABLE predictions (
    run_id INTEGER NOT NULL REFERENCES prediction_runs, position INTEGER NOT NULL, missing INTEGER NOT NULL,
    seen INTEGER NOT NULL, score REAL, spans BLOB, above INTEGER NOT NULL, tied INTEGER NOT NULL,
    top_videos BLOB, answer INTEGER NOT NULL, PRIMARY KEY (run_id, position)) WITHOUT ROWID;
CREATE TABLE loss_logs (id INTEGER PRIMARY KEY, model TEXT NOT NULL, recipe TEXT NOT NULL, UNIQUE (model, recipe));
CREATE TABLE losses (
    log_id INTEGER NOT NULL REFERENCES loss_logs ON DELETE CASCADE, query_id TEXT NOT NULL, step INTEGER NOT NULL,
    positive TEXT NOT NULL, component INTEGER NOT NULL, weight REAL NOT NULL, loss REAL NOT NULL,
    PRIMARY KEY (log_id, query_id, step, positive, component)) WITHOUT ROWID;
)sql";

} // namespace paralens
