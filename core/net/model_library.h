#pragma once

#include "domain/progress.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

namespace paralens {

struct CatalogueEntry {
    struct File {
        std::string name;
        std::uint64_t bytes = 0;
        std::string sha256;
    };
    std::string name;
    std::string repository;
    std::string revision;
    std::vector<File> files;

    std::uint64_t bytes() const;
};

const std::vector<CatalogueEntry>& modelCatalogue();
/// Null if there is none of that name.
const CatalogueEntry* catalogueEntry(const std::string& name);

/// Finds pretrained models on disk, and fetches them when they are not there.
class ModelLibrary {
public:
    /// `folder` has a subfolder for each model. If it is empty, $PARALENS_MODELS or else the cache is used.
    explicit ModelLibrary(std::filesystem::path folder = {});

    /// In the library's folder or in Hugging Face's cache.
    std::optional<std::filesystem::path> find(const CatalogueEntry& entry) const;
    std::filesystem::path fetch(const CatalogueEntry& entry, Progress& progress) const;

private:
    std::filesystem::path folderOf(const CatalogueEntry& entry) const;

    std::filesystem::path m_folder;
};

} // namespace paralens
