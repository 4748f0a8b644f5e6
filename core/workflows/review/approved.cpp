#include "workflows/review/approved.h"

#include "domain/text.h"
#include "language/attributes/clustering.h"
#include "language/weights.h"
#include "store/project_review.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr const char* kNotApproved = "reviewers have not approved it";

/// That of the first of the anchor's components that the text lacks.
Component componentChangedIn(const std::string& text, const VariantSet& set) {
    const std::vector<std::string> words = lowerWords(text);
    const auto changed = std::ranges::find_if(set.words, [&](const WordWeight& word) {
        return word.component != Component::None && std::ranges::count(words, asciiLower(word.word)) == 0;
    });
    return changed != set.words.end() ? changed->component : Component::Modifier;
}

void approveVariant(const ReviewItem& item, VariantSet& set) {
    Variant wanted = variantOf(item);
    const auto place = [&](VariantKind kind, const std::string& text) {
        return std::ranges::find_if(
            set.variants, [&](const Variant& each) { return each.kind == kind && each.text == text; });
    };
    auto found = place(wanted.kind, wanted.text);
    if (found == set.variants.end()) {
        if (const auto form = place(VariantKind::Positive, item.basis); form != set.variants.end()) {
            wanted.parent = static_cast<int>(form - set.variants.begin());
        }
        if (wanted.kind == VariantKind::Negative && wanted.component == Component::None) {
            wanted.component = componentChangedIn(wanted.text, set);
        }
        found = set.variants.insert(set.variants.end(), wanted);
    }
    found->rejection.clear();
    // S2 needs an embedding in the set's own coordinates. People vouch that it means what the anchor does.
    if (found->kind == VariantKind::Positive && found->embedding.empty()) {
        found->embedding = set.variants.front().embedding;
    }
}

void approveAttribute(const ReviewItem& item, std::vector<Attribute>& pool) {
    if (const auto found = std::ranges::find(pool, item.text, &Attribute::text); found != pool.end()) {
        found->rejection.clear();
    } else {
        pool.push_back({item.text, item.basis, item.generator});
    }
}

void lendAnchorsNegatives(VariantSet& set) {
    for (const int positive : set.positives()) {
        for (const int lent : set.negativesOf(0)) {
            Variant negative = set.variants[lent];
            negative.parent = positive;
            if (std::ranges::none_of(set.negativesOf(positive), [&](int own) {
                    return set.variants[own].component == negative.component;
                })) {
                set.variants.push_back(std::move(negative));
            }
        }
    }
}

/// Those that reviewers wrote have no embedding. They fill the clusters that are left, and then go round.
void clusterApproved(std::vector<Attribute>& pool) {
    Matrix rows;
    for (const Attribute& attribute : pool) {
        if (attribute.kept() && !attribute.embedding.empty()) {
            rows.append(attribute.embedding);
        }
    }
    const std::vector<int> clusters = clusterRows(rows, kAttributeClusters);
    int spare = clusters.empty() ? 0 : std::ranges::max(clusters) + 1;
    for (std::size_t next = 0; Attribute & attribute : pool) {
        attribute.cluster = !attribute.kept()             ? -1
                            : attribute.embedding.empty() ? spare++ % kAttributeClusters
                                                          : clusters[next++];
    }
}

} // namespace

std::vector<ReviewItem> approvedItems(const Project& project, const Query& query) {
    std::vector<Decision> decisions = ProjectReview::decisions(project, query.id);
    std::ranges::sort(decisions, {}, &Decision::itemId);
    std::vector<ReviewItem> items = ProjectReview::items(project, query.id);
    std::erase_if(items, [&](const ReviewItem& item) {
        const auto own = std::ranges::equal_range(decisions, item.id(), {}, &Decision::itemId);
        return Ballot({own.begin(), own.end()}).standing() != Standing::Approved;
    });
    return items;
}

void keepOnlyApproved(const Project& project, const Query& query, VariantSet& set) {
    for (Variant& variant : set.variants) {
        variant.s1 = variant.s2 = variant.weight = 0;
        if (variant.kind != VariantKind::Original && variant.kept()) {
            variant.rejection = kNotApproved;
        }
    }
    for (Attribute& attribute : set.attributes) {
        attribute.rejection = attribute.kept() ? kNotApproved : attribute.rejection;
    }
    for (const ReviewItem& item : approvedItems(project, query)) {
        item.kind == ItemKind::Attribute ? approveAttribute(item, set.attributes) : approveVariant(item, set);
    }
    lendAnchorsNegatives(set);
    weighPositives(set);
    clusterApproved(set.attributes);
}

} // namespace paralens
