#include "workflows/import.h"

#include "domain/error.h"
#include "domain/text.h"
#include "media/video_scan.h"
#include "workflows/corpus.h"
#include "workflows/files.h"
#include "workflows/video_names.h"

#include <algorithm>
#include <set>

namespace paralens {
namespace {

using NoteKind = ImportNote::Kind;

std::vector<std::filesystem::path> videosUnder(const std::filesystem::path& path) {
    if (!std::filesystem::is_directory(path)) {
        if (!std::filesystem::exists(path)) {
            throw Error(path.string(), "there is no such file or folder");
        }
        return {path};
    }
    std::vector<std::filesystem::path> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             path, std::filesystem::directory_options::skip_permission_denied)) {
        if (!entry.is_directory() && hasVideoExtension(entry.path()) &&
            !entry.path().filename().string().starts_with("._")) {
            found.push_back(entry.path());
        }
    }
    if (found.empty()) {
        throw Error(path.string(), "the folder holds no video files");
    }
    std::ranges::sort(found);
    return found;
}

std::string standardSplit(const std::string& name) {
    static const std::map<std::string, std::string> spellings{
        {"training", "train"}, {"valid", "val"},    {"validate", "val"}, {"validation", "val"},
        {"testing", "test"},   {"testset", "test"}, {"dev", "val"}};
    const std::string lower = asciiLower(name);
    if (lower == kTypedSplit) {
        throw Error("The split " + inQuotes(name), "that name is kept for sentences typed in the window");
    }
    return spellings.contains(lower) ? spellings.at(lower) : lower;
}

std::string splitInFileName(const std::filesystem::path& file) {
    std::string stem = file.stem().string();
    std::ranges::replace(stem, '-', ' ');
    for (const std::string& word : lowerWords(stem)) {
        const std::string name = word.substr(0, word.find_last_not_of("0123456789") + 1);
        if (std::string split = name == kTypedSplit ? "" : standardSplit(name);
            split == "test" || split == "val") {
            return split;
        }
    }
    return std::string(kTrainSplit);
}

std::string contentOf(const Query& query) {
    const Span span = query.span.value_or(Span());
    return concat(query.videoName, '\n', fixed(span.startSeconds, 3), ' ', fixed(span.endSeconds, 3), '\n',
                  query.text, '\n', joined(query.options, "\n"), query.answer);
}

/// The project's videos as they will be: new files get id 0, and a file that moved or changed keeps its id.
std::vector<Video> mergedVideos(const Project& project, const ImportPlan& plan, ImportReport& report,
                                Progress& progress) {
    std::vector<Video> videos = project.videos();
    std::map<std::filesystem::path, std::size_t> byPath;
    std::map<std::string, std::size_t> lostByFingerprint;
    for (std::size_t index = 0; index < videos.size(); ++index) {
        byPath[videos[index].path] = index;
        if (!std::filesystem::exists(videos[index].path)) {
            lostByFingerprint[videos[index].fingerprint] = index;
        }
    }
    for (double done = 0; const std::filesystem::path& path : plan.videos) {
        progress.report("Reading videos", done++, static_cast<double>(plan.videos.size()));
        try {
            Video video = inspectVideo(path);
            if (video.isTruncated()) {
                report.notes.push_back(
                    {NoteKind::TruncatedVideo, video.name(), 0,
                     concat("the file is cut short: only ", fixed(video.decodableSeconds, 1), " of its ",
                            fixed(video.durationSeconds, 1), " s are there")});
            }
            if (!byPath.contains(video.path)) {
                const auto moved = lostByFingerprint.extract(video.fingerprint);
                byPath[video.path] = moved ? moved.mapped() : videos.size();
                report.videosAdded += moved ? 0 : 1;
                videos.resize(std::max(videos.size(), byPath[video.path] + 1));
            }
            Video& slot = videos[byPath[video.path]];
            video.id = slot.id;
            slot = video;
        } catch (const Error& error) {
            report.notes.push_back({NoteKind::FailedVideo, path.filename().string(), 0, error.what()});
        }
    }
    return videos;
}

/// Adds query rows to a project, and reports on each.
class QueryImporter {
public:
    QueryImporter(Project& project, const std::vector<Video>& videos, ImportReport& report)
        : m_project(project), m_names(videos), m_report(report) {}

    void takeStored(std::vector<Query> stored) {
        for (Query& query : stored) {
            m_ids.insert(query.id);
            m_storedCopies[contentOf(query)] += query.hasTruth() ? 1 : 0;
            if (query.videoId != 0) {
                continue;
            }
            if (const auto videos = m_names.matches(query.videoName); videos.size() == 1) {
                attach(query, *videos.front(), "query " + query.id, 0);
                m_project.saveQuery(query);
            }
        }
    }

    void take(const ImportPlan::Source& source) {
        std::map<std::string, int> copies;
        for (const QueryRow& row : source.rows) {
            Query query = row.query;
            const auto videos = m_names.matches(query.videoName);
            if (!row.problem.empty() || videos.size() > 1) {
                note(NoteKind::SetAside, source.fileName, row.line,
                     !row.problem.empty()
                         ? row.problem
                         : concat(inQuotes(query.videoName), " could be ", videos[0]->path.string(), " or ",
                                  videos[1]->path.string()));
                continue;
            }
            const std::string content = contentOf(query);
            const int occurrence = ++copies[content];
            if (occurrence <= m_storedCopies[content]) {
                ++m_report.alreadyPresent;
                continue;
            }
            if (videos.empty()) {
                note(NoteKind::MissingVideo, source.fileName, row.line,
                     "its video, " + inQuotes(query.videoName) + ", is not in the project yet");
            } else if (!attach(query, *videos.front(), source.fileName, row.line)) {
                continue;
            }
            if (query.id.empty() || m_ids.contains(query.id)) {
                query.id = digestOf(concat(content, '\n', occurrence)).substr(0, 16);
            }
            m_ids.insert(query.id);
            m_storedCopies[content] = occurrence;
            m_project.saveQuery(query);
            ++m_report.imported;
            ++m_report.importedBySplit[query.split];
        }
    }

private:
    void note(NoteKind kind, const std::string& file, int line, const std::string& detail) {
        m_report.notes.push_back({kind, file, line, detail});
    }

    /// False if the query's span lies wholly outside the video.
    bool attach(Query& query, const Video& video, const std::string& file, int line) {
        query.videoId = video.id;
        if (!query.span || clippedTo(*query.span, video.durationSeconds + 1e-3) == *query.span) {
            return true;
        }
        const bool usable = clippedTo(*query.span, video.durationSeconds).lengthSeconds() > 0;
        note(usable ? NoteKind::Clipped : NoteKind::SetAside, file, line,
             concat("its span, ", query.span->startSeconds, " to ", query.span->endSeconds, " s, ",
                    usable ? "reaches" : "lies", " outside the video's ", fixed(video.durationSeconds, 2),
                    " s"));
        return usable;
    }

    Project& m_project;
    VideoNames m_names;
    ImportReport& m_report;
    std::set<std::string> m_ids;
    std::map<std::string, int> m_storedCopies;
};

} // namespace

ImportRequest importRequestFor(const std::vector<std::filesystem::path>& paths) {
    ImportRequest request;
    for (const std::filesystem::path& path : paths) {
        (std::filesystem::is_directory(path) || hasVideoExtension(path) ? request.videos : request.queryFiles)
            .push_back(path);
    }
    return request;
}

ImportPlan planImport(const ImportRequest& request) {
    ImportPlan plan;
    for (const std::filesystem::path& path : request.videos) {
        std::ranges::copy(videosUnder(path), std::back_inserter(plan.videos));
    }
    for (const std::filesystem::path& file : request.queryFiles) {
        plan.sources.push_back({file.filename().string(), readQueryFile(file).rows});
        const std::string fallback = splitInFileName(file);
        for (QueryRow& row : plan.sources.back().rows) {
            std::string& split = row.query.split;
            split = standardSplit(!request.split.empty() ? request.split : split.empty() ? fallback : split);
        }
    }
    return plan;
}

ImportReport applyImport(Project& project, const ImportPlan& plan, Progress& progress) {
    ImportReport report;
    std::vector<Video> videos = mergedVideos(project, plan, report, progress);
    progress.report("Saving");
    project.atomically([&] {
        for (Video& video : videos) {
            video.id = project.saveVideo(video);
        }
        QueryImporter importer(project, videos, report);
        importer.takeStored(project.queries());
        for (const ImportPlan::Source& source : plan.sources) {
            importer.take(source);
        }
    });
    return report;
}

} // namespace paralens
