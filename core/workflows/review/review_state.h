#pragma once

#include "review/ledger.h"
#include "workflows/corpus.h"

namespace paralens {

// Names among a project's review settings.
inline constexpr const char* kGuidelinesSetting = "guidelines";
inline constexpr const char* kPackedForSetting = "packed for";

/// All that reviewing needs of a project. It needs no model.
struct ReviewState {
    Corpus corpus;
    std::unordered_map<std::string, std::size_t> positionOfQuery;
    Ledger ledger;          ///< only the items whose query is in the corpus
    std::string guidelines; ///< the project's own; empty for the usual ones
    std::string packedFor;  ///< the reviewer, if this is an opened package

    const Query& queryOf(const ReviewItem& item) const {
        return corpus.queries[positionOfQuery.at(item.queryId)];
    }
    /// The true span or, with none, the whole video.
    Span spanOf(const Query& query) const;
    /// Why a reviewer's text cannot be used; empty if it can.
    std::string problemWith(const ReviewItem& item) const;
    /// An attribute has no opposite, and a question's negative is an answer.
    bool canRelabel(const ReviewItem& item) const {
        return item.kind != ItemKind::Attribute && !queryOf(item).isQuestion();
    }
};

ReviewState loadReview(const Project& project);

/// In the user's language.
std::string usualGuidelines();

} // namespace paralens
