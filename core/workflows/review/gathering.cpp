#include "workflows/review/gathering.h"

#include "review/sampling.h"
#include "store/project_review.h"
#include "workflows/corpus.h"
#include "workflows/rewrite.h"

#include <unordered_set>

namespace paralens {
namespace {

std::vector<Query> sampledQueries(const Corpus& corpus, const GatherRequest& request) {
    std::vector<Query> queries = corpus.split(request.split);
    if (request.queries > 0 && request.queries < queries.size()) {
        std::vector<std::string> ids(queries.size());
        std::ranges::transform(queries, ids.begin(), &Query::id);
        ids = inSampleOrder(std::move(ids), request.seed);
        ids.resize(request.queries);
        const std::unordered_set<std::string> drawn(ids.begin(), ids.end());
        std::erase_if(queries, [&](const Query& query) { return !drawn.contains(query.id); });
    }
    return queries;
}

std::vector<ReviewItem> generatedItems(const Query& query, const VariantSet& set,
                                       const GatherRequest& request) {
    std::vector<ReviewItem> items;
    for (const Variant& variant : std::span(set.variants).subspan(1)) {
        const bool hasOtherForm = variant.kind == VariantKind::Negative && variant.parent > 0;
        if (!hasOtherForm || request.hasEveryForm) {
            items.emplace_back(itemOf(query.id, variant)).basis =
                hasOtherForm ? set.variants[variant.parent].text : "";
        }
    }
    for (const Attribute& attribute : set.attributes) {
        if (request.hasAttributes) {
            items.push_back(itemOf(query.id, attribute));
        }
    }
    return items;
}

} // namespace

std::size_t gatherForReview(Workspace& workspace, const GatherRequest& request, Progress& progress) {
    Project& project = workspace.project();
    const Corpus corpus = loadCorpus(project);
    const std::vector<Query> queries = sampledQueries(corpus, request);
    std::vector<VariantSet> sets = rewriteQueries(workspace, queries, request.seed, progress);
    progress.report("Filling the queue");
    const Moments moments(corpus.queries);
    std::vector<ReviewItem> items;
    std::vector<ReviewItem> rejected;
    for (std::size_t index = 0; index < queries.size(); ++index) {
        const Query& query = queries[index];
        for (const Variant& variant : project.outsideVariants(query.id)) {
            items.emplace_back(itemOf(query.id, variant)).origin = Origin::Outside;
        }
        sets[index].rejectNegativesAmong(moments.textsOf(query));
        for (ReviewItem& item : generatedItems(query, sets[index], request)) {
            item.isJudged = true;
            if (item.rejection.empty()) {
                items.push_back(std::move(item));
            } else if (problemWithVariant(query, variantOf(item)).empty()) {
                rejected.push_back(std::move(item));
            }
        }
    }
    std::ranges::move(auditSample(rejected, request.audit, request.seed), std::back_inserter(items));
    std::unordered_set<std::int64_t> known;
    for (const ReviewItem& item : ProjectReview::items(project)) {
        known.insert(item.id());
    }
    std::erase_if(items, [&](const ReviewItem& item) { return !known.insert(item.id()).second; });
    progress.throwIfCancelled();
    ProjectReview::save(project, items, {});
    return items.size();
}

} // namespace paralens
