#pragma once

#include "domain/variant.h"

#include <cstdint>

namespace paralens {

enum class ItemKind { Positive, Negative, Attribute };
enum class Origin { Generated, Outside, Reviewer };

inline constexpr std::array kItemKinds{ItemKind::Positive, ItemKind::Negative, ItemKind::Attribute};

std::string_view nameOf(ItemKind kind);

/// One text of one query, put to people. Its text and kind never change: an edit is another item.
struct ReviewItem {
    std::string queryId;
    ItemKind kind = ItemKind::Positive;
    std::string text;
    Step step = Step::None;
    Component component = Component::None;
    /// For an attribute, the word that it belongs to. For a negative, the positive whose form it has, if any.
    std::string basis;
    std::string generator;
    Origin origin = Origin::Generated;
    std::int64_t replaces = 0; ///< the item that a reviewer edited or relabelled into this one

    bool isJudged = false; ///< whether the critics have seen it
    std::string rejection; ///< their objection, if any

    /// Follows from the query, the kind and the text, so it is the same on every machine. Never 0.
    std::int64_t id() const;
    bool isAudit() const { return origin == Origin::Generated && !rejection.empty(); }
    bool operator==(const ReviewItem&) const = default;
};

ReviewItem itemOf(const std::string& queryId, const Variant& variant);
ReviewItem itemOf(const std::string& queryId, const Attribute& attribute);
/// Of a positive or a negative.
Variant variantOf(const ReviewItem& item);

} // namespace paralens
