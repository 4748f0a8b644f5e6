#pragma once

#include "formats/review_package.h"

namespace paralens {

/// A row that its reviewer has filled in.
struct SheetRow {
    int line = 0;
    std::int64_t itemId = 0;
    std::optional<std::string> text; ///< none if the column was deleted
    std::string reviewer;
    std::optional<Verdict> verdict; ///< none for a relabelling, or for an edit alone
    bool relabels = false;
    Reason reason = Reason::None;
    std::string edit;
    std::string note;
    std::string problem; ///< why the row cannot be used
};

/// CSV, a row an item, with empty cells for the reviewer. It tells nothing of generators or critics.
std::string reviewSheet(const ReviewPackage& package);
/// How to fill it in.
std::string sheetInstructions();

/// In any order of rows and columns, with any usual separator. Untouched rows are left out.
std::vector<SheetRow> readReviewSheet(const std::filesystem::path& file);
/// By its first lines alone.
bool beginsLikeReviewSheet(const std::filesystem::path& file);

} // namespace paralens
