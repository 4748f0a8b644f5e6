#include "workflows/review/review_state.h"

#include "store/project_review.h"

namespace paralens {

Span ReviewState::spanOf(const Query& query) const {
    return query.span.value_or(Span{0, corpus.videoWithId(query.videoId)->decodableSeconds});
}

std::string ReviewState::problemWith(const ReviewItem& item) const {
    return item.id() == item.replaces ? "it is unchanged"
                                      : problemWithVariant(queryOf(item), variantOf(item));
}

ReviewState loadReview(const Project& project) {
    ReviewState state{.corpus = loadCorpus(project),
                      .guidelines = ProjectReview::setting(project, kGuidelinesSetting),
                      .packedFor = ProjectReview::setting(project, kPackedForSetting)};
    for (const Query& query : state.corpus.queries) {
        state.positionOfQuery.emplace(query.id, state.positionOfQuery.size());
    }
    ReviewChange stored{ProjectReview::items(project), ProjectReview::decisions(project)};
    std::erase_if(stored.items,
                  [&](const ReviewItem& item) { return !state.positionOfQuery.contains(item.queryId); });
    state.ledger.apply(std::move(stored));
    return state;
}

std::string usualGuidelines() {
    return "Each item is one text, made from an original sentence about a clip. Yes always accepts "
           "it.\n\n"
           "A positive must mean what the original means: the same people, things and actions, in the "
           "same "
           "order. Other words and another structure are wanted. Reject it if it adds or loses a "
           "detail.\n\n"
           "A negative must be false of the clip, and yet a sentence that somebody could have written. "
           "Watch "
           "the whole clip, and reject it if it is true at any moment.\n\n"
           "An attribute must be something that you can see in the clip, in the sense that the original "
           "means.\n\n"
           "Do not hold the original's own slips against a text. Edit a text that is nearly right. Skip "
           "what "
           "you are unsure of. Judge alone, since agreement between reviewers is measured.";
}

} // namespace paralens
