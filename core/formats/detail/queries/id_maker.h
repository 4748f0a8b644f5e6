#pragma once

#include "domain/random.h"
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/queries/formats.h"

namespace paralens {

/// Originals that have no id get one from their content, so that it is the same in each export.
class IdMaker {
public:
    std::string idOf(const RowToWrite& row, const std::string& nativeId) {
        if (!nativeId.empty() || row.number != 0) {
            return idToWrite(nativeId, row.number);
        }
        const Query& query = row.query;
        const Span span = query.span.value_or(Span());
        const std::string content = joined({query.videoName, query.text, exactly(span.startSeconds),
                                            exactly(span.endSeconds), joined(query.options, "\n")},
                                           "\n");
        return concat('q', std::hex, stableHash(content, m_occurrences[content]++));
    }

private:
    std::map<std::string, std::uint64_t> m_occurrences;
};

} // namespace paralens
