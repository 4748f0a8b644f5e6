#include "files/folders.h"

#include <QStandardPaths>

namespace paralens {
namespace {

std::filesystem::path ownFolderIn(QStandardPaths::StandardLocation location) {
    return std::filesystem::path(QStandardPaths::writableLocation(location).toStdString()) / "paralens";
}

} // namespace

std::filesystem::path cacheFolder() {
    return ownFolderIn(QStandardPaths::GenericCacheLocation);
}

std::filesystem::path configFolder() {
    return ownFolderIn(QStandardPaths::GenericConfigLocation);
}

std::filesystem::path dataFolder() {
    return ownFolderIn(QStandardPaths::GenericDataLocation);
}

} // namespace paralens
