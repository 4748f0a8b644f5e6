#include "domain/text.h"
#include "files/files.h"
#include "workflows/import/steps.h"
#include "workflows/video_directory.h"

#include <unordered_set>

namespace paralens {
namespace {

using NoteKind = ImportNote::Kind;

std::string contentOf(const Query& query) {
    const Span span = query.span.value_or(Span());
    return concat(query.videoName, '\n', fixed(span.startSeconds, 3), ' ', fixed(span.endSeconds, 3), '\n',
                  query.text, '\n', joined(query.options, "\n"), query.answer);
}

/// Adds query rows to a project, and reports on each.
class QueryImporter {
public:
    QueryImporter(Project& project, const Dataset& dataset, ImportReport& report)
        : m_project(project), m_dataset(dataset), m_videos(project), m_report(report) {
        for (const VideoDetails& details : dataset.details) {
            if (!details.split.empty()) {
                m_newlyListed.insert(details.name);
            }
        }
    }

    void takeStored(Query query, const KnownLengths& before) {
        m_ids.insert(query.id);
        const std::string label = "query " + query.id;
        const Video* video = m_videos.videoOf(query);
        const bool attaches = query.videoId == 0 && video != nullptr && video->hasFile();
        const std::string listed = m_videos.listedSplit(query.videoName);
        const bool moves =
            !query.isTyped() && m_newlyListed.contains(query.videoName) && query.split != listed;
        if (attaches || moves) {
            query.videoId = video != nullptr ? video->id : 0;
            query.split = moves ? listed : query.split;
            m_report.moved += moves ? 1 : 0;
            m_project.saveQuery(query);
        }
        if (const double seconds = m_videos.secondsOf(query); seconds != before.at(query.id)) {
            addNote(clippingNote(query, seconds, label, 0));
        }
        if (!query.isTyped()) {
            ++m_storedCopies[contentOf(query) + query.split];
            recordSplit(query, moves ? label : std::string(), 0);
        }
    }

    void take(const Dataset::Source& source) {
        m_report.formats[source.fileName] = source.file.format;
        const std::int64_t sourceId =
            source.file.rows.empty() ? 0 : m_project.saveSource({source.file.format, source.file.layout});
        std::unordered_map<std::string, Copies> copies;
        for (const QueryRow& row : source.file.rows) {
            Query query = row.query;
            if (const std::string problem = problemOf(row); !problem.empty()) {
                addNote({{NoteKind::SetAside, source.fileName, row.line, problem}});
                continue;
            }
            const std::string listed = m_videos.listedSplit(query.videoName);
            query.split = m_dataset.splitOf(source, query, listed);
            const std::string content = contentOf(query);
            Copies& own = copies.try_emplace(content + query.split, Copies{row.line}).first->second;
            if (++own.count <= std::max(m_storedCopies[content + query.split],
                                        listed.empty() ? 0 : m_storedCopies[content + listed])) {
                ++m_report.alreadyPresent;
                if (query.videoSeconds > 0) {
                    m_project.saveVideoDetails({query.videoName, query.videoSeconds});
                }
                continue;
            }
            if (!check(query, source.fileName, row.line)) {
                continue;
            }
            if (own.count > 1) {
                addNote({{NoteKind::Duplicate, source.fileName, row.line,
                          concat("it repeats line ", own.firstLine,
                                 "; both are kept, as the field scores both")}});
            }
            for (int occurrence = own.count; query.id.empty() || !m_ids.insert(query.id).second;
                 ++occurrence) {
                query.id = digestOf(concat(content, '\n', occurrence)).substr(0, 16);
            }
            m_storedCopies[content + query.split] = own.count;
            m_project.saveQuery(query);
            m_project.addRecord(query.id, {sourceId, row.query.id, row.record});
            recordSplit(query, source.fileName, row.line);
            ++m_report.imported;
            ++m_report.importedBySplit[query.split];
        }
    }

    /// One note for each video that this import leaves both in training and in another split.
    void reportOverlaps() {
        for (const auto& [video, splits] : m_splitsOfVideos) {
            if (splits.isTrainedOn && !splits.other.empty() && !splits.file.empty()) {
                addNote({{NoteKind::Overlap, splits.file, splits.line,
                          concat("its video, ", inQuotes(video), ", is in both \"train\" and ",
                                 inQuotes(splits.other))}});
            }
        }
    }

private:
    struct Copies {
        int firstLine = 0;
        int count = 0;
    };
    struct SplitsOfVideo {
        bool isTrainedOn = false;
        std::string other;
        std::string file; ///< and line, of the last row of this import that added to the above
        int line = 0;
    };

    void addNote(const std::optional<ImportNote>& note) {
        if (note) {
            m_report.notes.push_back(*note);
        }
    }

    std::string problemOf(const QueryRow& row) {
        const std::vector<const Video*>& videos = m_videos.matches(row.query.videoName);
        return !row.problem.empty() || videos.size() < 2
                   ? row.problem
                   : concat(inQuotes(row.query.videoName), " could be ", videos[0]->path.string(), " or ",
                            videos[1]->path.string());
    }

    /// Gives the query its video. False if its span lies wholly outside it.
    bool check(Query& query, const std::string& file, int line) {
        const std::optional<ImportNote> clipping = clippingNote(query, m_videos.secondsOf(query), file, line);
        addNote(clipping);
        if (clipping && clipping->kind == NoteKind::SetAside) {
            return false;
        }
        if (const Video* video = m_videos.videoOf(query)) {
            query.videoId = video->id;
        } else {
            addNote({{NoteKind::MissingVideo, file, line,
                      "its video, " + inQuotes(query.videoName) + ", is not in the project yet"}});
        }
        return true;
    }

    /// `file` is empty for a query that this import leaves as it was.
    void recordSplit(const Query& query, const std::string& file, int line) {
        const Video* video = m_videos.videoOf(query);
        SplitsOfVideo& splits = m_splitsOfVideos[video != nullptr ? video->path.string() : query.videoName];
        const bool trains = query.split == kTrainSplit;
        if (!file.empty() && (splits.file.empty() || (trains ? !splits.isTrainedOn : splits.other.empty()))) {
            splits.file = file;
            splits.line = line;
        }
        splits.isTrainedOn = splits.isTrainedOn || trains;
        splits.other = trains ? splits.other : query.split;
    }

    Project& m_project;
    const Dataset& m_dataset;
    VideoDirectory m_videos;
    ImportReport& m_report;
    std::unordered_set<std::string> m_ids;
    std::unordered_set<std::string> m_newlyListed;
    std::unordered_map<std::string, int> m_storedCopies; ///< by content and split
    std::map<std::string, SplitsOfVideo> m_splitsOfVideos;
};

} // namespace

KnownLengths knownLengths(const Project& project) {
    VideoDirectory videos(project);
    KnownLengths lengths;
    for (const Query& query : project.queries()) {
        lengths[query.id] = videos.secondsOf(query);
    }
    return lengths;
}

void importQueries(Project& project, const Dataset& dataset, const KnownLengths& before,
                   ImportReport& report) {
    for (const VideoDetails& details : dataset.details) {
        project.saveVideoDetails(details);
        ++report.videosDescribed;
    }
    QueryImporter importer(project, dataset, report);
    for (Query& query : project.queries()) {
        importer.takeStored(std::move(query), before);
    }
    for (const Dataset::Source& source : dataset.sources) {
        importer.take(source);
    }
    importer.reportOverlaps();
}

} // namespace paralens
