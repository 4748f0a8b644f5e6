#pragma once

namespace paralens {

/// Version 6: where a video outside the project was, for when the project moves without it.
inline constexpr const char* kVideoPlaces = R"sql(
ALTER TABLE videos ADD COLUMN absolute_path TEXT NOT NULL DEFAULT '';
)sql";

} // namespace paralens
