#include "domain/test_set.h"

#include <algorithm>
#include <map>

namespace paralens {

std::size_t TestSet::videoCount() const {
    return videoOf.empty() ? 0 : std::ranges::max(videoOf) + 1;
}

std::vector<std::size_t> TestSet::firstQueries() const {
    std::vector<std::size_t> first;
    for (std::size_t query = 0; query < queries.size(); ++query) {
        if (videoOf[query] == first.size()) {
            first.push_back(query);
        }
    }
    return first;
}

std::vector<std::size_t> TestSet::wordingOffsets() const {
    std::vector<std::size_t> offsets;
    for (std::size_t index = 0; index < wordings.size(); ++index) {
        if (wordings[index].kind == VariantKind::Original) {
            offsets.push_back(index);
        }
    }
    offsets.push_back(wordings.size());
    return offsets;
}

Query TestSet::asked(const Wording& wording) const {
    Query query = queries[wording.query];
    if (wording.kind != VariantKind::Negative || !query.isQuestion()) {
        query.text = wording.text;
        return query;
    }
    for (int option = 0; option < std::ssize(query.options); ++option) {
        if (option != query.answer) {
            query.options[option] = wording.text;
        }
    }
    return query;
}

TestSet originalsOf(std::vector<Query> queries) {
    TestSet set{.queries = std::move(queries)};
    std::map<std::pair<std::int64_t, std::string_view>, std::size_t> videos;
    for (const Query& query : set.queries) {
        const std::pair key(query.videoId, query.videoId == 0 ? query.videoName : std::string_view());
        set.videoOf.push_back(videos.emplace(key, videos.size()).first->second);
        set.wordings.push_back({.query = set.wordings.size(), .text = query.text});
    }
    return set;
}

} // namespace paralens
