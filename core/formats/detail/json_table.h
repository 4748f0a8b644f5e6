#pragma once

#include "formats/detail/table.h"

namespace paralens {

/// The table of JSON Lines, or of a JSON list of objects.
std::optional<Table> tableOfObjects(const Document& document);

/// The table of one JSON object that holds an entry under each key. The keys are the first column,
/// `keyHeading`. Entries that are not objects go under `valueHeading`.
std::optional<Table> tableOfMembers(const Document& document, const std::string& keyHeading,
                                    const std::string& valueHeading);

} // namespace paralens
