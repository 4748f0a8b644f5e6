#include "domain/text.h"
#include "files/files.h"
#include "formats/feature_file.h"
#include "workflows/corpus.h"
#include "workflows/import/steps.h"
#include "workflows/imported_features.h"
#include "workflows/models/encoder.h"
#include "workflows/models/roster.h"
#include "workflows/video_directory.h"

#include <charconv>
#include <utility>

namespace paralens {
namespace {

/// The videos that datasets name, in the project or in this import.
class NamedVideos {
public:
    NamedVideos(const Project& project, const Dataset& dataset) {
        std::map<std::string, double> byName;
        const auto add = [&](const std::string& name, double seconds) {
            byName[name] = seconds > 0 ? seconds : byName[name];
        };
        for (const Query& query : project.queries()) {
            add(query.videoName, query.videoSeconds);
        }
        for (const Dataset::Source& source : dataset.sources) {
            for (const QueryRow& row : source.file.rows) {
                add(row.query.videoName, row.query.videoSeconds);
            }
        }
        for (const std::vector<VideoDetails>& all : {project.videoDetails(), dataset.details}) {
            for (const VideoDetails& details : all) {
                add(details.name, details.seconds);
            }
        }
        for (const auto& [name, seconds] : byName) {
            m_videos.push_back(filelessVideo(name, seconds));
        }
        m_names.emplace(m_videos);
    }

    bool has(const std::string& name) const { return !m_names->matches(name).empty(); }
    /// 0 if no dataset states it.
    double secondsOf(const std::string& name) const {
        const std::vector<const Video*> found = m_names->matches(name);
        return found.size() == 1 ? found.front()->durationSeconds : 0;
    }

private:
    std::vector<Video> m_videos;
    std::optional<VideoNames> m_names;
};

/// Each row stands for the time that is nearer to it than to any other.
std::vector<Span> binsAround(std::span<const double> times, double videoSeconds) {
    std::vector<Span> bins;
    for (std::size_t row = 0; row + 1 < times.size(); ++row) {
        bins.push_back({row == 0 ? 0 : bins.back().endSeconds, (times[row] + times[row + 1]) / 2});
    }
    const double start = bins.empty() ? 0 : bins.back().endSeconds;
    const double step = bins.empty() ? 1 : 2 * (times.back() - start);
    bins.push_back({start, videoSeconds > start ? videoSeconds : times.back() + step});
    return bins;
}

std::vector<Span> binsOf(const FeatureEntry& entry, const FeatureImport& request, double statedSeconds,
                         const std::filesystem::path& file) {
    const double seconds = entry.durationSeconds > 0 ? entry.durationSeconds : statedSeconds;
    const auto rows = static_cast<double>(entry.frames.rows());
    const Sampling evenly{rows, Sampling::Unit::PerVideo};
    if (!entry.timestamps.empty()) {
        return binsAround(entry.timestamps, seconds);
    }
    if (request.strideSeconds > 0) {
        return evenly.bins(rows * request.strideSeconds);
    }
    if (!request.areSpread) {
        throw IncompleteImport(
            file.string(), "it has no timestamps",
            "Give the stride: the seconds from one row to the next, or \"whole\" if the rows are "
            "spread evenly over each video. If it is a matrix of scores, import it as predictions");
    }
    return seconds > 0 ? evenly.bins(seconds) : std::vector<Span>();
}

/// Throws, naming both, unless the entry is of the set's kind.
void admit(FeatureSet& set, const FeatureEntry& entry, const std::filesystem::path& file) {
    const auto describe = [](std::size_t width, const std::string& encoder) {
        return concat(width, " wide", encoder.empty() ? "" : ", from " + encoder);
    };
    if ((set.width != 0 && set.width != entry.frames.columns) ||
        (!set.madeBy.empty() && !entry.encoder.empty() && set.madeBy != entry.encoder)) {
        throw Error(
            file.string(),
            concat("its features are ", describe(entry.frames.columns, entry.encoder), ", but the others in ",
                   inQuotes(set.name), " are ", describe(set.width, set.madeBy)),
            "Import them under another name");
    }
    set.width = entry.frames.columns;
    set.madeBy = entry.encoder.empty() ? set.madeBy : entry.encoder;
}

FeatureSet setNamed(const Project& project, const std::string& name) {
    ModelRoster(project).requireUsableName({name}, ModelKind::Features);
    for (const FeatureSet& set : project.featureSets()) {
        if (asciiLower(set.name) == asciiLower(name)) {
            return set;
        }
    }
    return {name};
}

/// Each file, with the name of its video if it holds just one.
std::vector<std::pair<std::filesystem::path, std::string>> namedFeatureFiles(const FeatureImport& request) {
    std::vector<std::pair<std::filesystem::path, std::string>> files;
    for (const std::filesystem::path& path : request.paths) {
        for (const std::filesystem::path& file : filesUnder(path, hasFeatureExtension, "feature files")) {
            std::filesystem::path name = file == path ? file.filename() : file.lexically_relative(path);
            files.emplace_back(file, name.replace_extension().generic_string());
        }
    }
    return files;
}

/// The key of a file's only array is more likely a layer's name than a video's, unless a dataset names it.
void readNamedEntries(const std::filesystem::path& file, const std::string& ownName,
                      const NamedVideos& videos, const std::function<void(FeatureEntry)>& onEntry) {
    std::optional<FeatureEntry> held;
    std::size_t count = 0;
    readFeatureFile(file, [&](FeatureEntry entry) {
        ++count;
        if (std::optional<FeatureEntry> earlier = std::exchange(held, std::move(entry))) {
            onEntry(std::move(*earlier));
        }
    });
    if (held) {
        held->videoName = count == 1 && !videos.has(held->videoName) ? ownName : held->videoName;
        onEntry(std::move(*held));
    }
}

} // namespace

bool FeatureImport::setStride(std::string_view text) {
    double seconds = 0;
    const bool isNumber =
        std::from_chars(text.data(), text.data() + text.size(), seconds).ptr == text.data() + text.size();
    strideSeconds = isNumber && seconds > 0 && seconds < 1e6 ? seconds : 0;
    areSpread = asciiLower(text) == "whole";
    return areSpread || strideSeconds > 0;
}

StagedFeatures::~StagedFeatures() {
    std::error_code ignored;
    for (const std::filesystem::path& file : m_newFiles) {
        std::filesystem::remove(file, ignored);
        std::filesystem::remove(file.parent_path(), ignored);
    }
}

void StagedFeatures::read(const FeatureImport& request, const Dataset& dataset, ImportReport& report,
                          Progress& progress) {
    if (request.paths.empty()) {
        return;
    }
    m_set = setNamed(m_project, request.name);
    const NamedVideos videos(m_project, dataset);
    std::map<std::string, std::string> stored;
    for (const ImportedFeatures& features : m_project.importedFeatures()) {
        if (features.set == m_set.name) {
            stored[features.videoName] = features.file;
        }
    }
    const auto files = namedFeatureFiles(request);
    std::map<std::string, std::filesystem::path> taken;
    const auto take = [&](FeatureEntry entry, const std::filesystem::path& file) {
        const std::string& name = entry.videoName;
        const auto note = [&](ImportNote::Kind kind, const std::string& detail) {
            report.notes.push_back({kind, file.filename().string(), 0, inQuotes(name) + ": " + detail});
        };
        if (entry.problem.empty() && !taken.try_emplace(name, file).second) {
            entry.problem = "its features were already read from " + taken[name].string();
        }
        if (!entry.problem.empty()) {
            note(ImportNote::Kind::FailedVideo, entry.problem);
            return;
        }
        admit(m_set, entry, file);
        const double stated = videos.secondsOf(name);
        const std::vector<Span> bins = binsOf(entry, request, stated, file);
        if (bins.empty()) {
            throw Error(file.string(),
                        "no length is known for " + inQuotes(name) + ", to spread its rows over",
                        "Import the dataset's lengths with it, or give a stride in seconds");
        }
        const double seconds = bins.back().endSeconds;
        if (stated > 0 && std::abs(seconds - stated) > 0.25 * stated + 2 * bins.back().lengthSeconds()) {
            note(ImportNote::Kind::Suspect,
                 concat("its features cover ", fixed(seconds, 1), " s, but the video lasts ",
                        fixed(stated, 1), " s; is the stride right?"));
        }
        const VideoFeatures features{bins, std::move(entry.frames)};
        // The name tells a video again in later trainings, so it depends on the numbers alone.
        m_features.push_back({m_set.name, name,
                              digestOf(serializeFeatures(features, Checksum::Without)) + ".safetensors",
                              seconds});
        report.featuresAdded += stored[name] == m_features.back().file ? 0 : 1;
        if (const auto copy = importedFeatureFile(m_project, m_features.back().file);
            matricesIfIntact(copy).empty()) {
            if (!std::filesystem::exists(copy)) {
                m_newFiles.push_back(copy);
            }
            writeOwnFile(copy, serializeFeatures(features, Checksum::With));
        }
    };
    for (double done = 0; const auto& named : files) {
        readNamedEntries(named.first, named.second, videos, [&](FeatureEntry entry) {
            progress.report("Reading features", done, static_cast<double>(files.size()));
            take(std::move(entry), named.first);
        });
        ++done;
    }
    if (m_features.empty()) {
        throw Error(request.paths.front().string(), "none of its features can be used",
                    report.notes.empty() ? std::string() : report.notes.back().detail);
    }
    if (!request.textEncoder.empty()) {
        m_set.textEncoder = textEncoderFor(m_set, request.textEncoder);
    }
}

void StagedFeatures::save() {
    if (!m_features.empty()) {
        m_project.saveFeatureSet(m_set);
    }
    for (const ImportedFeatures& features : m_features) {
        m_project.saveImportedFeatures(features);
    }
}

} // namespace paralens
