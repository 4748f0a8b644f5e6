#pragma once

#include "store/project.h"

namespace paralens {

/// A project's videos, and the queries that can be run: those whose video is there, with spans clipped to it.
struct Corpus {
    std::vector<Video> videos;
    std::vector<Query> queries;
    std::size_t queriesWithoutVideo = 0;

    /// Null if there is none.
    const Video* videoWithId(std::int64_t id) const;
    /// As queriesInSplit.
    std::vector<Query> split(const std::string& name) const;
    bool hasSplit(std::string_view name) const;
};

Corpus loadCorpus(const Project& project);

/// Throws if the split is empty. With no name, all but the typed queries.
std::vector<Query> queriesInSplit(std::span<const Query> queries, const std::string& name);

/// The texts of `others` that describe the same moment as `query`, and so must not serve as its negatives.
std::vector<std::string> textsOfSameMoment(const Query& query, std::span<const Query> others);

/// Reads a file's length and fingerprint.
Video inspectVideo(const std::filesystem::path& path);
/// `video` as its file is now, which the project is told of. Unchanged if the file is not there.
Video refreshed(Project& project, const Video& video);

/// Checks and tidies a typed sentence. Its query has no truth.
Query typedQuery(const Video& video, const std::string& text);
/// The stored query that says this of this video, or else a typed one.
Query queryFor(const Corpus& corpus, const Video& video, const std::string& text);

} // namespace paralens
