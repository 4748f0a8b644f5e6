#pragma once

#include "domain/picture.h"

#include <QString>

#include <cstdlib>
#include <utility>

namespace paralens::test {

/// "red", "blue" or "white" if the pixel is within a few levels of that colour, otherwise its three values.
inline QString colourAt(const Picture& picture, int x, int y) {
    const std::uint8_t* rgb = &picture.rgb.at(picture.offsetOf(x, y));
    const auto is = [rgb](int red, int green, int blue) {
        return std::abs(rgb[0] - red) <= 8 && std::abs(rgb[1] - green) <= 8 && std::abs(rgb[2] - blue) <= 8;
    };
    for (const auto& [name, matches] :
         {std::pair{"red", is(255, 0, 0)}, {"blue", is(0, 0, 255)}, {"white", is(255, 255, 255)}}) {
        if (matches) {
            return name;
        }
    }
    return QString("%1 %2 %3").arg(rgb[0]).arg(rgb[1]).arg(rgb[2]);
}

/// Of the last pixel, which is the one that a wrong stride loses.
inline QString backgroundOf(const Picture& picture) {
    return colourAt(picture, picture.width - 1, picture.height - 1);
}

} // namespace paralens::test
