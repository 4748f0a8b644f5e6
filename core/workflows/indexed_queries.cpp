#include "workflows/indexed_queries.h"

#include "domain/error.h"
#include "workflows/index.h"

#include <algorithm>

namespace paralens {

IndexedQueries withFeatures(Workspace& workspace, const Corpus& corpus, std::vector<Query> queries,
                            Progress& progress) {
    std::ranges::sort(queries, {}, [&](const Query& query) {
        const Span span = query.span.value_or(Span());
        return std::tuple<const std::string&, std::int64_t, const std::string&, double, double,
                          const std::vector<std::string>&>(corpus.videoWithId(query.videoId)->fingerprint,
                                                           query.videoId, query.text, span.startSeconds,
                                                           span.endSeconds, query.options);
    });
    IndexedQueries indexed;
    for (Query& query : queries) {
        const Video& video = *corpus.videoWithId(query.videoId);
        if (query.span && query.span->startSeconds >= video.decodableSeconds) {
            ++indexed.withoutFrames;
            continue;
        }
        if (indexed.videos.empty() || indexed.videos.back().id != video.id) {
            indexed.videos.push_back(refreshed(workspace.project(), video));
        }
        indexed.videoOf.push_back(indexed.videos.size() - 1);
        indexed.queries.push_back(std::move(query));
    }
    if (indexed.queries.empty()) {
        throw Error("The queries", "all of them lie in the missing parts of videos that are cut short");
    }
    indexed.features = featuresOf(workspace, indexed.videos, progress);
    return indexed;
}

} // namespace paralens
