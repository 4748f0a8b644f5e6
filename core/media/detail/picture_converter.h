#pragma once

#include "domain/picture.h"
#include "media/detail/ffmpeg.h"

namespace paralens {

/// Turns a stream's frames into RGB as a viewer should see them: upright, with square pixels and true
/// colours.
class PictureConverter {
public:
    explicit PictureConverter(const AVStream& stream);

    /// Shrinks to `maxSide` if the picture is larger.
    Picture convert(const AVFrame& frame, int maxSide);

private:
    Picture upright(Picture stored) const;

    FfmpegPointer<SwsContext> m_scaler;
    AVRational m_streamPixelAspect;
    bool m_swapsAxes = false;
    bool m_flipsX = false; ///< of the upright picture
    bool m_flipsY = false;
};

} // namespace paralens
