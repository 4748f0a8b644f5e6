#include "formats/file_role.h"

#include "formats/detail/arrays/array_file.h"
#include "formats/detail/recognition.h"

namespace paralens {

FileRole roleOf(const std::filesystem::path& path) {
    if (isArrayFile(path)) {
        return FileRole::Features;
    }
    try {
        const Document document(path);
        if (holdsPredictions(document)) {
            return FileRole::Predictions;
        }
        return holdsVariants(document) ? FileRole::Variants : FileRole::Queries;
    } catch (const Error&) {
        // Reading it as queries says what is wrong with it.
        return FileRole::Queries;
    }
}

} // namespace paralens
