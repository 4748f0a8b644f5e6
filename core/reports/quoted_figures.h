#pragma once

#include <span>
#include <string_view>

namespace paralens {

/// A row of the paper's own tables, on its datasets and its rewrites. None of it was measured by this
/// program.
struct QuotedRow {
    std::string_view metric;
    std::string_view name;
    std::string_view source;
    double original = 0; ///< 0 where the paper gives none
    double rewritten = 0;
};

std::span<const QuotedRow> quotedRows();

} // namespace paralens
