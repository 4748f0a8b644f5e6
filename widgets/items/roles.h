#pragma once

#include <Qt>

namespace paralens {

/// The index, among the result's variants, of the one that an item stands for.
inline constexpr int kVariantRole = Qt::UserRole;
/// A few muted words at the right of an item.
inline constexpr int kNoteRole = Qt::UserRole + 1;

} // namespace paralens
