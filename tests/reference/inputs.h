#pragma once

#include "domain/json.h"
#include "domain/picture.h"

#include <filesystem>

namespace paralens::test {

std::filesystem::path tinyCheckpoint(const std::string& family);

/// What make_reference.py recorded for a checkpoint: its expected.json, or else real/NAME.json.
nlohmann::json expectationsFor(const std::filesystem::path& folder);

/// The same picture as `pattern` in expectations.py. Its rows are padded, as a decoder's are.
Picture patternPicture(int width, int height);

} // namespace paralens::test
