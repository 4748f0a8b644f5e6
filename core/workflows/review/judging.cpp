#include "workflows/review/judging.h"

#include "language/attributes/attributes.h"
#include "language/critics/scoring.h"
#include "language/critics/sifting.h"
#include "language/rewriter.h"
#include "store/project_review.h"
#include "workflows/engine/language_engine.h"
#include "workflows/rewrite.h"

namespace paralens {
namespace {

/// The item is sifted alone with its anchor, so the critics that compare candidates have nothing to say.
std::string objectionOfCritics(const WaitingItem& waiting, const LanguageNetworks& networks,
                               const RewriteSettings& settings) {
    const auto& [item, anchor] = waiting;
    const Analysis analysis = analyse(anchor.text);
    VariantSet set{.variants = {{.text = anchor.text}}};
    if (item.kind == ItemKind::Attribute) {
        set.attributes.push_back(
            scoredAttribute({item.text, item.basis, item.generator}, analysis, networks));
    } else if (const std::span own(&set.variants.emplace_back(variantOf(item)), 1);
               item.kind == ItemKind::Positive) {
        Scorer(analysis, networks, presetNamed(settings.preset).critics).score(own);
    } else {
        scoreOutside(anchor, own, networks);
    }
    sift(set, settings);
    return set.attributes.empty() ? set.variants.back().rejection : set.attributes.back().rejection;
}

} // namespace

std::vector<WaitingItem> waitingItems(const ReviewState& state) {
    std::vector<WaitingItem> waiting;
    for (const Ledger::Entry& entry : state.ledger.entries()) {
        if (entry.awaitsCritics()) {
            waiting.push_back({entry.item, anchorOf(state.queryOf(entry.item))});
        }
    }
    return waiting;
}

std::vector<ReviewItem> judgeItems(Workspace& workspace, std::span<const WaitingItem> waiting,
                                   Progress& progress) {
    const RewriteSettings settings = rewriteSetupOf(workspace).settings;
    LanguageEngine engine(workspace.engine(), progress);
    std::vector<ReviewItem> judged;
    judged.reserve(waiting.size());
    for (const WaitingItem& each : waiting) {
        progress.report("Running the critics", static_cast<double>(judged.size()),
                        static_cast<double>(waiting.size()));
        ReviewItem& item = judged.emplace_back(each.item);
        item.rejection = objectionOfCritics(each, {engine, engine}, settings);
        item.isJudged = true;
    }
    ProjectReview::save(workspace.project(), judged, {});
    return judged;
}

} // namespace paralens
