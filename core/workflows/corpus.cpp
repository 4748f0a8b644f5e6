#include "workflows/corpus.h"

#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "media/video_scan.h"
#include "workflows/video_directory.h"

#include <algorithm>
#include <set>

namespace paralens {
namespace {

/// Where no length is known, the video is drawn as long as its spans reach.
void addByName(Corpus& corpus, Query& query) {
    const Video named = filelessVideo(query.videoName, query.videoSeconds > 0 ? query.videoSeconds : 1);
    const auto [entry, isNew] = corpus.positionOfVideo.try_emplace(named.id, corpus.videos.size());
    Video& video = isNew ? corpus.videos.emplace_back(named) : corpus.videos[entry->second];
    for (const Span& span : query.videoSeconds > 0 ? std::vector<Span>() : query.spans()) {
        video.decodableSeconds = video.durationSeconds = std::max(video.durationSeconds, span.endSeconds);
    }
    query.videoId = video.id;
}

/// The file keeps its own name even if it is a link, since queries name it so.
std::filesystem::path storedPathOf(const std::filesystem::path& file) {
    const std::filesystem::path absolute = std::filesystem::absolute(file);
    return std::filesystem::canonical(absolute.parent_path()) / absolute.filename();
}

void clipSpans(Query& query) {
    std::vector<Span> spans;
    for (const Span& span : query.spans()) {
        if (const Span left = query.videoSeconds > 0 ? clippedTo(span, query.videoSeconds) : span;
            left.lengthSeconds() > 0) {
            spans.push_back(left);
        }
    }
    if (!spans.empty()) {
        query.span = spans.front();
        query.otherSpans.assign(spans.begin() + 1, spans.end());
    }
}

} // namespace

const Video* Corpus::videoWithId(std::int64_t id) const {
    const auto found = positionOfVideo.find(id);
    return found != positionOfVideo.end() ? &videos[found->second] : nullptr;
}

std::vector<Query> Corpus::split(const std::string& name) const {
    return queriesInSplit(queries, name);
}

std::vector<Query> queriesInSplit(std::span<const Query> queries, const std::string& name) {
    std::vector<Query> chosen;
    std::set<std::string> names;
    for (const Query& query : queries) {
        names.insert(query.split);
        if (name.empty() ? !query.isTyped() : query.split == asciiLower(name)) {
            chosen.push_back(query);
        }
    }
    if (chosen.empty()) {
        throw Error(name.empty() ? "The project" : "The split " + inQuotes(name), "it has no query",
                    names.empty() || name.empty()
                        ? "Import queries"
                        : "The project has " + joined({names.begin(), names.end()}, ", "));
    }
    return chosen;
}

bool Corpus::hasSplit(std::string_view name) const {
    return std::ranges::find(queries, name, &Query::split) != queries.end();
}

std::optional<Task> Corpus::trainingTask() const {
    const auto query = std::ranges::find_if(
        queries, [](const Query& each) { return each.split == kTrainSplit && each.hasTruth(); });
    return query != queries.end() ? std::optional(query->task()) : std::nullopt;
}

Corpus loadCorpus(const Project& project, SpanForm form) {
    // In this order, a query never refers to a video that came after the videos were read.
    std::vector<Query> queries = project.queries();
    VideoDirectory directory(project);
    Corpus corpus{directory.videos()};
    for (const Video& video : corpus.videos) {
        corpus.positionOfVideo.emplace(video.id, corpus.positionOfVideo.size());
    }
    for (Query& query : queries) {
        query.videoSeconds = directory.secondsOf(query);
        if (query.span && query.videoSeconds > 0 && !query.reaches(query.videoSeconds)) {
            continue;
        }
        if (const Video* video = directory.videoOf(query)) {
            query.videoId = video->id;
        } else {
            addByName(corpus, query);
        }
        if (form == SpanForm::Clipped) {
            clipSpans(query);
        }
        corpus.queries.push_back(std::move(query));
    }
    return corpus;
}

Moments::Moments(std::span<const Query> queries) {
    for (const Query& query : queries) {
        if (query.hasTruth() && !query.isQuestion()) {
            m_byVideo.emplace(query.videoId, &query);
        }
    }
}

std::vector<std::string> Moments::textsOf(const Query& query) const {
    std::vector<std::string> texts;
    for (auto [entry, end] = m_byVideo.equal_range(query.videoId); entry != end; ++entry) {
        if (const Query& other = *entry->second;
            !query.span || !other.span || intersectionOverUnion(*query.span, *other.span) >= 0.5) {
            texts.push_back(other.text);
        }
    }
    return texts;
}

Video inspectVideo(const std::filesystem::path& path) {
    const VideoLength length = scanVideo(path);
    return {0, storedPathOf(path), fingerprintOf(path), length.durationSeconds, length.decodableSeconds};
}

Video videoNamed(const Corpus& corpus, const std::string& pathOrName) {
    if (std::filesystem::exists(pathOrName)) {
        const auto known = std::ranges::find(corpus.videos, storedPathOf(pathOrName), &Video::path);
        return known != corpus.videos.end() ? *known : inspectVideo(pathOrName);
    }
    const std::vector<const Video*> named = VideoNames(corpus.videos).matches(pathOrName);
    return named.size() == 1 ? *named.front() : inspectVideo(pathOrName);
}

Video refreshed(Project& project, const Video& video) {
    if (!video.hasFile() || !std::filesystem::exists(video.path) ||
        fingerprintOf(video.path) == video.fingerprint) {
        return video;
    }
    Video current = inspectVideo(video.path);
    current.id = video.id;
    current.featureFiles = video.featureFiles;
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
        return query.videoId == video.id && !query.isTyped() && query.text == typed.text;
    });
    return stored != corpus.queries.end() ? *stored : typed;
}

std::string problemWithVariant(const Query& query, const Variant& variant) {
    const bool isAnswer = query.isQuestion() && variant.kind == VariantKind::Negative;
    if (splitWords(variant.text).empty() || variant.text.size() > kMaxQueryBytes) {
        return concat("it has no words, or more than the limit of ", kMaxQueryBytes, " bytes");
    }
    return variant.text == (isAnswer ? query.rightAnswer() : query.text) ? "it is the same as its original"
                                                                         : "";
}

} // namespace paralens
