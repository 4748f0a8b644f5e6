#pragma once

#include "store/project.h"

namespace paralens {

/// A project's videos and queries. A video that queries name, but that has neither a file nor features, is
/// there by its name alone.
struct Corpus {
    std::vector<Video> videos;
    /// Each with its video's id and, where it is known, length. Those whose span lies outside it are left
    /// out.
    std::vector<Query> queries;
    std::unordered_map<std::int64_t, std::size_t> positionOfVideo;

    /// Null if there is none.
    const Video* videoWithId(std::int64_t id) const;
    /// As queriesInSplit.
    std::vector<Query> split(const std::string& name) const;
    bool hasSplit(std::string_view name) const;
    std::optional<Task> trainingTask() const;
};

enum class SpanForm { Clipped, Raw };
Corpus loadCorpus(const Project& project, SpanForm form = SpanForm::Clipped);

/// Throws if the split is empty. With no name, all but the typed queries.
std::vector<Query> queriesInSplit(std::span<const Query> queries, const std::string& name);

/// Says, for each of many queries, which texts describe the same moment, and so must not serve as its
/// negatives.
class Moments {
public:
    /// `queries` must outlive this.
    explicit Moments(std::span<const Query> queries);

    std::vector<std::string> textsOf(const Query& query) const;

private:
    std::unordered_multimap<std::int64_t, const Query*> m_byVideo;
};

/// Reads a file's length and fingerprint.
Video inspectVideo(const std::filesystem::path& path);
/// The project's video at that path or, if there is no such file, of that name; else the file, inspected.
Video videoNamed(const Corpus& corpus, const std::string& pathOrName);
/// `video` as its file is now, which the project is told of. Unchanged if the file is not there.
Video refreshed(Project& project, const Video& video);

/// Checks and tidies a typed sentence. Its query has no truth.
Query typedQuery(const Video& video, const std::string& text);
/// The stored query that says this of this video, or else a typed one.
Query queryFor(const Corpus& corpus, const Video& video, const std::string& text);
/// Why a typed or imported variant cannot be used; empty if it can.
std::string problemWithVariant(const Query& query, const Variant& variant);

} // namespace paralens
