#include "store/detail/schema.h"

#include "domain/error.h"
#include "domain/text.h"
#include "store/detail/migrations/evaluation_tables.h"
#include "store/detail/migrations/first_tables.h"
#include "store/detail/migrations/provenance_columns.h"
#include "store/detail/migrations/review_tables.h"
#include "store/detail/migrations/training_tables.h"
#include "store/detail/migrations/video_places.h"

#include <array>

namespace paralens {
namespace {

constexpr std::int64_t kApplicationId = 0x504C454E; // "PLEN"

/// Step n leads from version n to n + 1. A released step is never edited.
constexpr std::array kMigrations{kFirstTables,  kEvaluationTables, kProvenanceColumns,
                                 kReviewTables, kTrainingTables,   kVideoPlaces};

std::int64_t checkedVersion(Database& database, const std::filesystem::path& file) {
    const std::int64_t version = database.integer("PRAGMA user_version");
    if (version < 0 || (database.integer("SELECT count(*) FROM sqlite_schema") > 0 &&
                        database.integer("PRAGMA application_id") != kApplicationId)) {
        throw Error(file.string(), "it is not a ParaLens project");
    }
    if (version > std::ssize(kMigrations)) {
        throw Error(file.string(), concat("its format, version ", version, ", is newer than this program's"),
                    "Update ParaLens");
    }
    return version;
}

} // namespace

void migrate(Database& database, const std::filesystem::path& file) {
    if (checkedVersion(database, file) == std::ssize(kMigrations)) {
        return;
    }
    database.runScript("PRAGMA journal_mode = WAL");
    database.transaction([&] {
        // Read again under the lock, in case another process got here first.
        for (const char* step : std::span(kMigrations).subspan(checkedVersion(database, file))) {
            database.runScript(step);
        }
        database.runScript(concat("PRAGMA application_id = ", kApplicationId,
                                  "; PRAGMA user_version = ", kMigrations.size()));
    });
}

} // namespace paralens
