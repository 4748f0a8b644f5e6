#pragma once

#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

namespace paralens {

/// The values whose bytes a blob holds.
template <class T>
    requires std::is_trivially_copyable_v<T>
std::vector<T> unpacked(std::span<const std::byte> bytes) {
    std::vector<T> values(bytes.size() / sizeof(T));
    if (!values.empty()) {
        std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
    }
    return values;
}

} // namespace paralens
