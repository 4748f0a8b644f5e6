#include "net/model_library.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"
#include "files/folders.h"
#include "net/download.h"
#include "resources/resources.h"

#include <QStringList>

#include <algorithm>

namespace paralens {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CatalogueEntry::File, name, bytes, sha256)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CatalogueEntry, name, repository, revision, files)

namespace {

std::string environment(const char* name, const std::string& fallback = {}) {
    return qEnvironmentVariableIsEmpty(name) ? fallback : qEnvironmentVariable(name).toStdString();
}

std::filesystem::path hubSnapshot(const CatalogueEntry& entry) {
    const std::string home = environment("HF_HOME", (cacheFolder().parent_path() / "huggingface").string());
    return std::filesystem::path(environment("HF_HUB_CACHE", home + "/hub")) /
           ("models--" + QString::fromStdString(entry.repository).replace("/", "--").toStdString()) /
           "snapshots" / entry.revision;
}

} // namespace

std::uint64_t CatalogueEntry::bytes() const {
    std::uint64_t total = 0;
    for (const File& file : files) {
        total += file.bytes;
    }
    return total;
}

const std::vector<CatalogueEntry>& modelCatalogue() {
    static const std::vector<CatalogueEntry> catalogue = nlohmann::json::parse(resourceText("models.json"));
    return catalogue;
}

const CatalogueEntry* catalogueEntry(const std::string& name) {
    const auto found = std::ranges::find(modelCatalogue(), name, &CatalogueEntry::name);
    return found != modelCatalogue().end() ? &*found : nullptr;
}

ModelLibrary::ModelLibrary(std::filesystem::path folder) : m_folder(std::move(folder)) {
    if (m_folder.empty()) {
        m_folder = environment("PARALENS_MODELS", (cacheFolder() / "models").string());
    }
}

std::filesystem::path ModelLibrary::folderOf(const CatalogueEntry& entry) const {
    return m_folder / std::filesystem::path(entry.repository).filename();
}

std::optional<std::filesystem::path> ModelLibrary::find(const CatalogueEntry& entry) const {
    for (const std::filesystem::path& folder : {folderOf(entry), hubSnapshot(entry)}) {
        const bool whole = std::ranges::all_of(entry.files, [&](const CatalogueEntry::File& file) {
            std::error_code missing;
            return std::filesystem::file_size(folder / file.name, missing) == file.bytes;
        });
        if (whole) {
            return folder;
        }
    }
    return std::nullopt;
}

std::filesystem::path ModelLibrary::fetch(const CatalogueEntry& entry, Progress& progress) const {
    if (const auto folder = find(entry)) {
        return *folder;
    }
    if (QStringList{"1", "on", "yes", "true"}.contains(qEnvironmentVariable("HF_HUB_OFFLINE").toLower())) {
        throw Error("The model " + entry.repository,
                    "it is not in " + folderOf(entry).string() + ", and HF_HUB_OFFLINE forbids fetching it",
                    "Unset HF_HUB_OFFLINE, or name a folder that holds the models with --models");
    }
    std::string endpoint = environment("HF_ENDPOINT", "https://huggingface.co");
    endpoint.erase(endpoint.find_last_not_of('/') + 1);
    const std::string activity =
        concat("Fetching ", entry.repository, " (", entry.bytes() / 1'000'000, " MB)");
    std::uint64_t done = 0;
    for (const CatalogueEntry::File& file : entry.files) {
        download({concat(endpoint, '/', entry.repository, "/resolve/", entry.revision, '/', file.name),
                  environment("HF_TOKEN"), file.bytes, file.sha256, folderOf(entry) / file.name},
                 [&](std::uint64_t bytes) {
                     progress.report(activity, static_cast<double>(done + bytes),
                                     static_cast<double>(entry.bytes()));
                 });
        done += file.bytes;
    }
    return folderOf(entry);
}

} // namespace paralens
