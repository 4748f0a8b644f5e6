#pragma once

#include "domain/picture.h"

#include <QImage>

namespace paralens {

inline QImage imageOf(const Picture& picture) {
    return QImage(picture.rgb.data(), picture.width, picture.height, picture.strideBytes,
                  QImage::Format_RGB888)
        .convertToFormat(QImage::Format_RGB32);
}

} // namespace paralens
