#include "workflows/corpus.h"

#include "domain/error.h"
#include "domain/text.h"
#include "media/video_scan.h"
#include "workflows/files.h"

#include <algorithm>
#include <set>

namespace paralens {

const Video* Corpus::videoWithId(std::int64_t id) const {
    const auto found = std::ranges::lower_bound(videos, id, {}, &Video::id);
    return found != videos.end() && found->id == id ? &*found : nullptr;
}

std::vector<Query> Corpus::split(const std::string& name) const {
    if (queries.empty() && queriesWithoutVideo > 0) {
        throw Error("The project", "none of its queries' videos is imported", "Import them");
    }
    return queriesInSplit(queries, name);
}

std::vector<Query> queriesInSplit(std::span<const Query> queries, const std::string& name) {
    std::vector<Query> chosen;
    std::set<std::string> names;
    for (const Query& query : queries) {
        names.insert(query.split);
        if (name.empty() ? query.hasTruth() : query.split == asciiLower(name)) {
            chosen.push_back(query);
        }
    }
    if (chosen.empty()) {
        throw Error(
            name.empty() ? "The project" : "The split " + inQuotes(name), "it has no query that can be run",
            names.empty() || name.empty() ? "Import queries and their videos"
                                          : "The project has " + joined({names.begin(), names.end()}, ", "));
    }
    return chosen;
}

bool Corpus::hasSplit(std::string_view name) const {
    return std::ranges::find(queries, name, &Query::split) != queries.end();
}

Corpus loadCorpus(const Project& project) {
    Corpus corpus{project.videos()};
    for (Query& query : project.queries()) {
        const Video* video = corpus.videoWithId(query.videoId);
        if (video == nullptr) {
            ++corpus.queriesWithoutVideo;
            continue;
        }
        if (query.span) {
            query.span = clippedTo(*query.span, video->durationSeconds);
        }
        if (!query.span || query.span->lengthSeconds() > 0) {
            corpus.queries.push_back(std::move(query));
        }
    }
    return corpus;
}

std::vector<std::string> textsOfSameMoment(const Query& query, std::span<const Query> others) {
    std::vector<std::string> texts;
    for (const Query& other : others) {
        if (other.videoId == query.videoId && other.hasTruth() && !other.isQuestion() &&
            (!query.span || !other.span || intersectionOverUnion(*query.span, *other.span) >= 0.5)) {
            texts.push_back(other.text);
        }
    }
    return texts;
}

Video inspectVideo(const std::filesystem::path& path) {
    const VideoLength length = scanVideo(path);
    // The file keeps its own name even if it is a link, since queries name it so.
    const std::filesystem::path absolute = std::filesystem::absolute(path);
    return {0, std::filesystem::canonical(absolute.parent_path()) / absolute.filename(), fingerprintOf(path),
            length.durationSeconds, length.decodableSeconds};
}

Video refreshed(Project& project, const Video& video) {
    if (!std::filesystem::exists(video.path) || fingerprintOf(video.path) == video.fingerprint) {
        return video;
    }
    Video current = inspectVideo(video.path);
    current.id = video.id;
    if (current.id != 0) {
        project.saveVideo(current);
    }
    return current;
}

Query typedQuery(const Video& video, const std::string& text) {
    if (text.size() > kMaxQueryBytes) {
        throw Error("The text", concat("it is longer than the limit of ", kMaxQueryBytes, " bytes"));
    }
    const std::string tidy = simplified(text);
    if (splitWords(tidy).empty()) {
        throw Error("The text", "it has no words");
    }
    return {digestOf(concat("typed\n", video.id, '\n', tidy)), video.name(), video.id, tidy,
            std::string(kTypedSplit)};
}

Query queryFor(const Corpus& corpus, const Video& video, const std::string& text) {
    const Query typed = typedQuery(video, text);
    const auto stored = std::ranges::find_if(corpus.queries, [&](const Query& query) {
        return query.videoId == video.id && query.hasTruth() && query.text == typed.text;
    });
    return stored != corpus.queries.end() ? *stored : typed;
}

} // namespace paralens
