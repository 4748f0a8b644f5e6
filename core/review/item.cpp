#include "review/item.h"

#include "domain/random.h"

namespace paralens {

std::string_view nameOf(ItemKind kind) {
    constexpr std::array names{"positive", "negative", "attribute"};
    return names.at(static_cast<std::size_t>(kind));
}

std::int64_t ReviewItem::id() const {
    const std::uint64_t hash = stableHash(text, stableHash(queryId, static_cast<std::uint64_t>(kind)));
    return static_cast<std::int64_t>(hash >> 1 | 1);
}

ReviewItem itemOf(const std::string& queryId, const Variant& variant) {
    return {.queryId = queryId,
            .kind = variant.kind == VariantKind::Negative ? ItemKind::Negative : ItemKind::Positive,
            .text = variant.text,
            .step = variant.step,
            .component = variant.component,
            .generator = variant.generator,
            .rejection = variant.rejection};
}

ReviewItem itemOf(const std::string& queryId, const Attribute& attribute) {
    return {.queryId = queryId,
            .kind = ItemKind::Attribute,
            .text = attribute.text,
            .basis = attribute.owner,
            .generator = attribute.generator,
            .rejection = attribute.rejection};
}

Variant variantOf(const ReviewItem& item) {
    return {.text = item.text,
            .kind = item.kind == ItemKind::Negative ? VariantKind::Negative : VariantKind::Positive,
            .step = item.step,
            .component = item.component,
            .generator = item.generator,
            .parent = 0};
}

} // namespace paralens
