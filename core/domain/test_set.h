#pragma once

#include "domain/query.h"
#include "domain/variant.h"

#include <span>

namespace paralens {

/// One text that is put to a model.
struct Wording {
    std::size_t query = 0;   ///< an index among the set's queries
    std::int64_t number = 0; ///< a variant's stable id; 0 for the original
    std::string text;        ///< for a question's negative, the wrong answer
    VariantKind kind = VariantKind::Original;
    Step step = Step::None;
    Component component = Component::None;
    std::string generator;
    bool isOutside = false; ///< it came from people or a file, not from the generators that training uses
    bool operator==(const Wording&) const = default;
};

/// Queries and their variants, which never change once they are frozen.
struct TestSet {
    std::int64_t id = 0;
    std::string name;
    std::string split;
    std::string digest;
    bool namedByUser = false;

    std::vector<Query> queries;       ///< in their files' order, with unclipped spans
    std::vector<std::size_t> videoOf; ///< for each query; videos are numbered as they first appear
    std::vector<Wording> wordings;    ///< for each query in turn: its original, its rewrites, its negatives

    std::size_t videoCount() const;
    /// For each video, the index of its first query.
    std::vector<std::size_t> firstQueries() const;
    /// For each query, the index of its original among the wordings; then the number of wordings.
    std::vector<std::size_t> wordingOffsets() const;
    /// The query as a model sees it. In a question's negative, every wrong option is that negative, so a
    /// right answer means that the truth outscored it.
    Query asked(const Wording& wording) const;
};

/// A set of the originals alone. Queries share a video if they share a `videoId` or, without one, its name.
TestSet originalsOf(std::vector<Query> queries);

} // namespace paralens
