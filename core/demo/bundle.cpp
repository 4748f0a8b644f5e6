#include "demo/bundle.h"

#include "demo/anonymity.h"
#include "demo/detail/demo_json.h"
#include "domain/error.h"
#include "files/files.h"
#include "files/folders.h"
#include "formats/zip_archive.h"
#include "media/video_trimming.h"
#include "workflows/video_directory.h"

#include <QTemporaryDir>

namespace paralens {
namespace {

constexpr const char* kDemoEntry = "demo.json";

/// In the bundle, for each file of each network.
std::string weightsEntryOf(const CatalogueEntry& entry, const CatalogueEntry::File& file) {
    return ("models" / std::filesystem::path(entry.repository).filename() / file.name).generic_string();
}

std::vector<std::string> weightsEntriesOf(const Demo& demo) {
    std::vector<std::string> names;
    for (const std::string& network : demo.live ? demo.live->networks() : std::set<std::string>()) {
        for (const CatalogueEntry::File& file : catalogueEntry(network)->files) {
            names.push_back(weightsEntryOf(*catalogueEntry(network), file));
        }
    }
    return names;
}

/// The videos, features and trained models of a demo without names, in the order of its videos and trainings.
std::vector<std::string> ownEntriesOf(const Demo& demo) {
    std::vector<std::string> names;
    for (const Video& video : demo.videos()) {
        if (video.hasFile()) {
            names.push_back(videoFileOf(video));
        }
        for (const auto& [set, file] : video.featureFiles) {
            names.push_back("imported/" + file);
        }
    }
    for (std::size_t index = 0; demo.live && index < demo.live->trainings.size(); ++index) {
        names.push_back("checkpoints/" + checkpointFileOf(index));
    }
    return names;
}

void unpackMissing(const std::filesystem::path& file, std::span<const std::string> names,
                   const std::filesystem::path& folder, const char* activity, Progress& progress) {
    ZipReader archive(file);
    for (double done = 0; const std::string& name : names) {
        progress.report(activity, done++, static_cast<double>(names.size()));
        if (!std::filesystem::exists(folder / name)) {
            archive.extract(name, folder / name);
        }
    }
}

/// What has not been opened for a month is unpacked again if it is.
void forgetOldBundles(const std::filesystem::path& opened) {
    const auto now = std::filesystem::file_time_type::clock::now();
    std::error_code ignored;
    last_write_time(opened, now, ignored);
    for (const auto& entry : std::filesystem::directory_iterator(opened.parent_path(), ignored)) {
        if (entry.last_write_time(ignored) < now - std::chrono::days(30) && entry.path() != opened) {
            remove_all(entry.path(), ignored);
        }
    }
}

/// No path is taken from the bundle: each follows from a number.
void placeFiles(Demo& demo, const std::filesystem::path& folder) {
    const std::vector<FeatureSet> sets = demo.live ? demo.live->featureSets : std::vector<FeatureSet>();
    forEachVideo(demo, [&](Video& video) {
        video.path = video.hasFile() ? folder / videoFileOf(video) : video.path.filename();
        const auto listed = std::exchange(video.featureFiles, {});
        for (std::size_t set = 0; set < sets.size(); ++set) {
            if (listed.contains(sets[set].name)) {
                video.featureFiles[sets[set].name] = featureFileOf(video, set);
            }
        }
    });
    for (std::size_t index = 0; demo.live && index < demo.live->trainings.size(); ++index) {
        demo.live->trainings[index].run.checkpoint = checkpointFileOf(index);
    }
    if (demo.live) {
        demo.live->folder = folder;
    }
    std::ranges::for_each(demo.cases, [](DemoCase& each) { each.result.isCached = true; });
}

} // namespace

std::string whatRunsLive(const Demo& demo, bool hasWeights) {
    return !demo.live ? "Nothing in it runs live: it shows the cached cases and the table."
           : hasWeights
               ? "Its cases and table are cached. New sentences run live, with no network."
               : "Its cases and table are cached. New sentences run live only on a computer that has the "
                 "pretrained networks.";
}

void writeBundle(const Demo& demo, const std::filesystem::path& file, const ModelLibrary* weightsFrom,
                 Progress& progress) {
    const Demo shared = withoutNames(demo);
    const std::string json = demoInJson(shared);
    demoFromJson(json, file); // a score that is no number would make a bundle that nobody can open
    const QTemporaryDir scratch(
        QString::fromStdString((std::filesystem::absolute(file).parent_path() / ".demo-XXXXXX").string()));
    if (!scratch.isValid()) {
        throw Error(file.string(), "its folder is missing, or cannot be written to");
    }
    std::map<std::string, std::filesystem::path> files;
    const std::vector<Video> sources = demo.videos();
    for (std::size_t index = 0; const Video& video : shared.videos()) {
        progress.report("Encoding videos", static_cast<double>(index), static_cast<double>(sources.size()));
        const Video& source = sources[index++];
        if (video.hasFile()) {
            const auto& clip = files[videoFileOf(video)] =
                scratch.path().toStdString() / video.path.filename();
            trimVideo(source.path, {0, source.decodableSeconds}, clip, progress);
        }
        for (const auto& [set, name] : video.featureFiles) {
            files["imported/" + name] = demo.live->folder / "imported" /
                                        std::filesystem::path(source.featureFiles.at(set)).filename();
        }
    }
    for (std::size_t index = 0; demo.live && index < demo.live->trainings.size(); ++index) {
        files["checkpoints/" + checkpointFileOf(index)] =
            demo.live->folder / "checkpoints" /
            std::filesystem::path(demo.live->trainings[index].run.checkpoint).filename();
    }
    for (const std::string& network :
         weightsFrom != nullptr && demo.live ? demo.live->networks() : std::set<std::string>()) {
        const CatalogueEntry& entry = *catalogueEntry(network);
        const std::filesystem::path folder = weightsFrom->fetch(entry, progress);
        for (const CatalogueEntry::File& each : entry.files) {
            files[weightsEntryOf(entry, each)] = folder / each.name;
        }
    }
    writeZip(file, {kDemoEntry, json}, files,
             [&](double share) { progress.report("Writing the bundle", share, 1); });
}

Bundle openBundle(const std::filesystem::path& file, Progress& progress) {
    const ZipReader archive(file);
    Bundle bundle{demoFromJson(archive.text(kDemoEntry), file), file};
    const std::filesystem::path folder = cacheFolder() / "demos" / fingerprintOf(file);
    forgetOldBundles(folder);
    placeFiles(bundle.demo, folder);
    unpackMissing(file, ownEntriesOf(bundle.demo), folder, "Unpacking videos", progress);
    if (const auto weights = weightsEntriesOf(bundle.demo);
        !weights.empty() && archive.has(weights.front())) {
        bundle.weightsFolder = folder / "models";
    }
    return bundle;
}

void Bundle::unpackWeights(Progress& progress) const {
    if (!weightsFolder.empty()) {
        unpackMissing(file, weightsEntriesOf(demo), weightsFolder.parent_path(), "Unpacking the weights",
                      progress);
    }
}

} // namespace paralens
