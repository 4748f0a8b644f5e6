#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace paralens {

/// An upright 8-bit RGB picture. Rows may be padded.
struct Picture {
    int width = 0;
    int height = 0;
    int strideBytes = 0;
    std::vector<std::uint8_t> rgb;

    std::size_t offsetOf(int x, int y) const {
        return static_cast<std::size_t>(y) * strideBytes + static_cast<std::size_t>(x) * 3;
    }
    bool operator==(const Picture&) const = default;
};

} // namespace paralens
