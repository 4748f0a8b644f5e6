#pragma once

#include "domain/span.h"
#include "domain/variant.h"

#include <filesystem>

namespace paralens {

/// A rewrite made elsewhere. It names its original by id, or by its text and perhaps its video and span.
struct VariantRow {
    int line = 0;
    std::string queryId;
    std::string videoName;
    std::string queryText;
    std::optional<Span> span;
    std::string text;
    VariantKind kind = VariantKind::Positive;
    Step step = Step::None;
    Component component = Component::None;
    std::string generator; ///< empty unless the file says
    std::string problem;   ///< why the row cannot be used
};

std::vector<VariantRow> readVariantFile(const std::filesystem::path& path);

} // namespace paralens
