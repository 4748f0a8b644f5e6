#include "media/detail/picture_converter.h"

#include "domain/error.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace paralens {
namespace {

/// swscale works in blocks, and runs past the end of a row that is not a whole number of them.
Picture paddedPicture(int width, int height) {
    const int stride = (width / 64 + 1) * 64 * 3;
    return {width, height, stride, std::vector<std::uint8_t>(static_cast<std::size_t>(stride) * height)};
}

/// The "J" formats are the plain ones at full range. swscale rebuilds its context on each frame if given
/// them.
AVPixelFormat withoutRange(AVPixelFormat format) {
    switch (format) {
        case AV_PIX_FMT_YUVJ420P:
            return AV_PIX_FMT_YUV420P;
        case AV_PIX_FMT_YUVJ422P:
            return AV_PIX_FMT_YUV422P;
        case AV_PIX_FMT_YUVJ444P:
            return AV_PIX_FMT_YUV444P;
        default:
            return format;
    }
}

} // namespace

PictureConverter::PictureConverter(const AVStream& stream) : m_streamPixelAspect(stream.sample_aspect_ratio) {
    // The matrix (a b . / c d .) shows the stored point (x, y) at (ax + cy, bx + dy).
    const auto* matrix = reinterpret_cast<const std::int32_t*>(
        av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr));
    if (matrix != nullptr) {
        m_swapsAxes = std::llabs(matrix[1]) > std::llabs(matrix[0]);
        m_flipsX = matrix[m_swapsAxes ? 3 : 0] < 0;
        m_flipsY = matrix[m_swapsAxes ? 1 : 4] < 0;
    }
}

Picture PictureConverter::convert(const AVFrame& frame, int maxSide) {
    const AVRational aspect = m_streamPixelAspect.num > 0 ? m_streamPixelAspect : frame.sample_aspect_ratio;
    const double shownWidth = frame.width * (aspect.num > 0 && aspect.den > 0 ? av_q2d(aspect) : 1);
    const double scale = std::min(1.0, maxSide / std::max<double>(shownWidth, frame.height));
    Picture picture = paddedPicture(std::max(1, static_cast<int>(std::lround(shownWidth * scale))),
                                    std::max(1, static_cast<int>(std::lround(frame.height * scale))));

    const auto format = static_cast<AVPixelFormat>(frame.format);
    m_scaler.reset(sws_getCachedContext(m_scaler.release(), frame.width, frame.height, withoutRange(format),
                                        picture.width, picture.height, AV_PIX_FMT_RGB24, SWS_BICUBIC, nullptr,
                                        nullptr, nullptr));
    if (!m_scaler) {
        throw Error("The video", "its pixel format cannot be converted to RGB");
    }
    const bool fullRange = frame.color_range == AVCOL_RANGE_JPEG || format != withoutRange(format);
    sws_setColorspaceDetails(m_scaler.get(), sws_getCoefficients(frame.colorspace), fullRange ? 1 : 0,
                             sws_getCoefficients(SWS_CS_DEFAULT), 1, 0, 1 << 16, 1 << 16);
    const std::array<std::uint8_t*, 4> planes{picture.rgb.data()};
    const std::array<int, 4> strides{picture.strideBytes};
    sws_scale(m_scaler.get(), frame.data, frame.linesize, 0, frame.height, planes.data(), strides.data());
    return upright(std::move(picture));
}

Picture PictureConverter::upright(Picture stored) const {
    if (!m_swapsAxes && !m_flipsX && !m_flipsY) {
        return stored;
    }
    Picture shown =
        m_swapsAxes ? paddedPicture(stored.height, stored.width) : paddedPicture(stored.width, stored.height);
    for (int y = 0; y < shown.height; ++y) {
        for (int x = 0; x < shown.width; ++x) {
            const int across = m_flipsX ? shown.width - 1 - x : x;
            const int down = m_flipsY ? shown.height - 1 - y : y;
            const std::size_t source =
                m_swapsAxes ? stored.offsetOf(down, across) : stored.offsetOf(across, down);
            std::copy_n(&stored.rgb[source], 3, &shown.rgb[shown.offsetOf(x, y)]);
        }
    }
    return shown;
}

} // namespace paralens
