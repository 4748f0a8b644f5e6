#pragma once

namespace paralens {

/// What is put to reviewers, and the log of their decisions.
inline constexpr const char* kReviewTables = R"sql(
CREATE TABLE review_items (
    position INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,
    query_id TEXT NOT NULL REFERENCES queries ON DELETE CASCADE, kind INTEGER NOT NULL, text TEXT NOT NULL,
    step INTEGER NOT NULL, component INTEGER NOT NULL, basis TEXT NOT NULL, generator TEXT NOT NULL,
    origin INTEGER NOT NULL, replaces INTEGER NOT NULL, judged INTEGER NOT NULL, rejection TEXT NOT NULL);
CREATE INDEX review_items_of_query ON review_items (query_id);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY, item_id INTEGER NOT NULL REFERENCES review_items (id) ON DELETE CASCADE,
    reviewer TEXT NOT NULL, verdict INTEGER NOT NULL, reason INTEGER NOT NULL, note TEXT NOT NULL,
    action INTEGER NOT NULL, milliseconds INTEGER NOT NULL, ruling INTEGER NOT NULL, undone INTEGER NOT NULL);
CREATE INDEX decisions_on_item ON decisions (item_id);
CREATE TABLE review_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
)sql";

} // namespace paralens
