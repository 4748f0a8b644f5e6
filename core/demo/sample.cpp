#include "demo/sample.h"

#include "files/folders.h"
#include "store/project.h"

#include <QStandardPaths>

namespace paralens {
namespace {

/// Empty if there is none.
std::filesystem::path nearestSample() {
    for (const QString& folder : QStandardPaths::locateAll(
             QStandardPaths::GenericDataLocation, "paralens/sample", QStandardPaths::LocateDirectory)) {
        if (Project::existsAt(folder.toStdString())) {
            return folder.toStdString();
        }
    }
    return {};
}

} // namespace

bool hasSample() {
    return !nearestSample().empty();
}

std::filesystem::path providedSample() {
    std::filesystem::path own = sampleProjectFolder();
    if (!std::filesystem::exists(own) && hasSample()) {
        const std::filesystem::path partial = own.string() + ".partial";
        std::filesystem::remove_all(partial);
        std::filesystem::create_directories(partial);
        std::filesystem::copy(nearestSample(), partial, std::filesystem::copy_options::recursive);
        std::filesystem::rename(partial, own);
    }
    return own;
}

} // namespace paralens
