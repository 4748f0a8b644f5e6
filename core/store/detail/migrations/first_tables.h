#pragma once

namespace paralens {

/// Version 1.
inline constexpr const char* kFirstTables = R"sql(
CREATE TABLE index_settings (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    encoder TEXT NOT NULL, frames REAL NOT NULL, per_video INTEGER NOT NULL);
CREATE TABLE videos (
    id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, fingerprint TEXT NOT NULL,
    duration_seconds REAL NOT NULL, decodable_seconds REAL NOT NULL);
CREATE TABLE queries (
    id TEXT PRIMARY KEY, video_name TEXT NOT NULL, video_id INTEGER REFERENCES videos, text TEXT NOT NULL,
    split TEXT NOT NULL, start_seconds REAL, end_seconds REAL, options TEXT NOT NULL, answer INTEGER NOT NULL);
CREATE TABLE variant_sets (
    id INTEGER PRIMARY KEY, anchor TEXT NOT NULL, answer TEXT NOT NULL, made_by TEXT NOT NULL,
    UNIQUE (anchor, answer, made_by));
CREATE TABLE variants (
    set_id INTEGER NOT NULL REFERENCES variant_sets, position INTEGER NOT NULL, text TEXT NOT NULL,
    kind INTEGER NOT NULL, step INTEGER NOT NULL, component INTEGER NOT NULL, generator TEXT NOT NULL,
    parent INTEGER NOT NULL, mean_log_probability REAL, entailment REAL, rouge_l REAL, tree_distance REAL,
    rejection TEXT NOT NULL, s1 REAL NOT NULL, s2 REAL NOT NULL, weight REAL NOT NULL,
    PRIMARY KEY (set_id, position)) WITHOUT ROWID;
CREATE TABLE words (
    set_id INTEGER NOT NULL REFERENCES variant_sets, position INTEGER NOT NULL, word TEXT NOT NULL,
    s1 REAL NOT NULL, component INTEGER NOT NULL,
    PRIMARY KEY (set_id, position)) WITHOUT ROWID;
CREATE TABLE attributes (
    set_id INTEGER NOT NULL REFERENCES variant_sets, position INTEGER NOT NULL, text TEXT NOT NULL,
    owner TEXT NOT NULL, generator TEXT NOT NULL, contradiction REAL NOT NULL, rejection TEXT NOT NULL,
    cluster INTEGER NOT NULL, map_x REAL NOT NULL, map_y REAL NOT NULL,
    PRIMARY KEY (set_id, position)) WITHOUT ROWID;
CREATE TABLE text_embeddings (
    encoder TEXT NOT NULL, text TEXT NOT NULL, embedding BLOB NOT NULL, PRIMARY KEY (encoder, text));
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, recipe TEXT NOT NULL, seed INTEGER NOT NULL, encoder TEXT NOT NULL,
    sampling TEXT NOT NULL, checkpoint TEXT NOT NULL, used_labels INTEGER NOT NULL, queries INTEGER NOT NULL,
    longest_video_seconds REAL NOT NULL, base_run INTEGER REFERENCES runs);
CREATE TABLE run_wordings (
    run_id INTEGER NOT NULL REFERENCES runs, wording TEXT NOT NULL, PRIMARY KEY (run_id, wording)) WITHOUT ROWID;
CREATE TABLE run_videos (
    run_id INTEGER NOT NULL REFERENCES runs, fingerprint TEXT NOT NULL,
    PRIMARY KEY (run_id, fingerprint)) WITHOUT ROWID;
)sql";

} // namespace paralens
