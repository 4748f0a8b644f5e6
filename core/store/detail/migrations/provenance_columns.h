#pragma once

namespace paralens {

/// Version 3: where each variant came from, all that moving a threshold needs, and the settings for
/// rewriting.
inline constexpr const char* kProvenanceColumns = R"sql(
ALTER TABLE variant_sets ADD COLUMN remark TEXT NOT NULL DEFAULT '';
ALTER TABLE variants ADD COLUMN prompt TEXT NOT NULL DEFAULT '';
ALTER TABLE variants ADD COLUMN model TEXT NOT NULL DEFAULT '';
ALTER TABLE variants ADD COLUMN fault TEXT NOT NULL DEFAULT '';
ALTER TABLE variants ADD COLUMN forward_entailment REAL;
ALTER TABLE variants ADD COLUMN fluency_loss REAL;
ALTER TABLE variants ADD COLUMN embedding BLOB;
ALTER TABLE variants ADD COLUMN mutual_entailment BLOB;
ALTER TABLE attributes ADD COLUMN entailment REAL NOT NULL DEFAULT 0;
ALTER TABLE attributes ADD COLUMN fault TEXT NOT NULL DEFAULT '';
ALTER TABLE attributes ADD COLUMN embedding BLOB;
ALTER TABLE attributes ADD COLUMN mutual_entailment BLOB;
CREATE TABLE rewrite_settings (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), json TEXT NOT NULL);
)sql";

} // namespace paralens
