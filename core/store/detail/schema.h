#pragma once

#include "store/detail/database.h"

namespace paralens {

/// Creates the tables or brings them up to date. Refuses, untouched, a file that is newer or not ours.
void migrate(Database& database, const std::filesystem::path& file);

} // namespace paralens
