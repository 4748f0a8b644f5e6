#include "media/video_reader.h"

#include "media/detail/demuxer.h"
#include "media/detail/picture_converter.h"
#include "media/detail/wanted_frames.h"

#include <cmath>

namespace paralens {

constexpr std::int64_t kMostPixels = 8192 * 8192;

// Exact seeking. Containers seek by decoding time, or by guesswork, so a seek may land after its target or
// between keyframes. The cursor therefore trusts only decoded frames: it seeks, decodes up to a keyframe, and
// goes further back until that frame is not late. It then decodes forwards, holding the current frame and the
// following one, because with a variable frame rate only the following frame tells how long the current one
// stays.
class VideoReader::Cursor {
public:
    Cursor(const std::filesystem::path& path, int threads)
        : m_demuxer(path), m_converter(m_demuxer.video()), m_threads(threads) {
        requireFrames();
    }

    double seconds() const { return m_current.seconds; }
    std::optional<double> nextSeconds() const {
        return m_hasNext ? std::optional(m_next.seconds) : std::nullopt;
    }
    Picture picture(int maxSide) { return m_converter.convert(*m_current.frame, maxSide); }

    bool advance() {
        if (!m_hasNext) {
            return false;
        }
        std::swap(m_current, m_next);
        m_hasNext = decode(m_next);
        return true;
    }

    void wantOnly(std::vector<double> times) {
        // In HEVC a frame marked as unused may serve a higher layer, and in interlaced video a packet may be
        // half a frame.
        const AVCodecParameters& parameters = *m_demuxer.video().codecpar;
        if (parameters.codec_id == AV_CODEC_ID_H264 && parameters.field_order == AV_FIELD_PROGRESSIVE) {
            std::ranges::transform(times, times.begin(), latestShownAt);
            m_wanted.emplace(std::move(times));
        }
    }

    void seek(double target, bool mustJump) {
        const double latest = latestShownAt(target);
        if (mustJump || latest < m_current.seconds || jumpSavesWork(latest)) {
            jump(latest);
        }
        while (m_hasNext && m_next.seconds <= latest) {
            advance();
        }
    }

private:
    struct TimedFrame {
        FfmpegPointer<AVFrame> frame{av_frame_alloc()};
        double seconds = 0;
    };

    /// Timestamps are rounded, in Matroska to the millisecond.
    static double latestShownAt(double time) { return std::max(0.0, time) + 6e-4; }

    double secondsAt(std::int64_t ticks) const {
        return static_cast<double>(ticks - *m_originTicks) * m_demuxer.secondsPerTick();
    }

    std::int64_t ticksAt(double time) const {
        return m_originTicks.value_or(0) + std::llround(time / m_demuxer.secondsPerTick());
    }

    bool jumpSavesWork(double target) const {
        if (!m_hasNext) {
            return false;
        }
        const auto keyframe = m_demuxer.keyframeBefore(ticksAt(target));
        return (keyframe && *keyframe > ticksAt(m_next.seconds + 0.25)) || target > m_next.seconds + 20;
    }

    void jump(double target) {
        double margin = 0;
        while (margin < target) {
            // Without the flag, H.264 drops the last frames of a file after a seek into an open group.
            if (m_demuxer.seek(ticksAt(target - margin)) && restart(AV_CODEC_FLAG_OUTPUT_CORRUPT) &&
                reachKeyframeBy(target)) {
                return;
            }
            margin = std::max(0.5, margin * 4);
        }
        m_demuxer.rewind();
        requireFrames();
    }

    /// Some decoders give damaged pictures, unmarked, until they have seen a keyframe.
    bool reachKeyframeBy(double target) {
        while (m_current.seconds <= target && m_current.frame->key_frame == 0) {
            if (!advance()) {
                return false;
            }
        }
        return m_current.seconds <= target;
    }

    void requireFrames() {
        if (!restart(0)) {
            m_demuxer.fail("none of its frames can be decoded");
        }
    }

    /// A new decoder, because flushing leaves state behind in some, such as Theora on two threads. H.264
    /// that is being sampled keeps its decoder, and so the memory of its frames.
    void openDecoder(int flags) {
        const AVCodecParameters* parameters = m_demuxer.video().codecpar;
        if (m_wanted && m_threads == 1 && m_decoderFlags == flags) {
            avcodec_flush_buffers(m_decoder.get());
            return;
        }
        m_decoderFlags = flags;
        const AVCodec* codec = avcodec_find_decoder(parameters->codec_id);
        m_decoder.reset(avcodec_alloc_context3(codec));
        const bool configured =
            codec != nullptr && avcodec_parameters_to_context(m_decoder.get(), parameters) >= 0;
        m_decoder->thread_count = m_threads;
        m_decoder->max_pixels = kMostPixels;
        m_decoder->flags |= flags;
        m_decoder->pkt_timebase = m_demuxer.video().time_base;
        if (!configured || avcodec_open2(m_decoder.get(), codec, nullptr) < 0) {
            m_demuxer.fail(std::string("its codec, ") + avcodec_get_name(parameters->codec_id) +
                           ", cannot be decoded");
        }
    }

    bool restart(int decoderFlags) {
        openDecoder(decoderFlags);
        m_lastSeconds.reset();
        if (m_wanted) {
            m_wanted->forget();
        }
        const bool found = decode(m_current);
        m_hasNext = found && decode(m_next);
        return found;
    }

    void send(const AVPacket* packet) {
        const bool unwanted = m_wanted && m_originTicks && packet != nullptr &&
                              packet->pts != AV_NOPTS_VALUE && !m_wanted->mayBeWanted(secondsAt(packet->pts));
        m_decoder->skip_frame = unwanted ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
        avcodec_send_packet(m_decoder.get(), packet);
    }

    /// No frame is shown before it is decoded, so the video may as well end at the first that is decoded too
    /// late. Only MP4 is trusted to say when that is.
    const AVPacket* readWhileWanted() {
        const AVPacket* packet = m_demuxer.read();
        const bool isLate = packet != nullptr && m_wanted && m_originTicks && m_demuxer.isMp4() &&
                            packet->stream_index == m_demuxer.video().index &&
                            packet->dts != AV_NOPTS_VALUE && packet->pts != AV_NOPTS_VALUE &&
                            m_wanted->endsBefore(secondsAt(std::min(packet->dts, packet->pts)));
        return isLate ? nullptr : packet;
    }

    /// Damaged packets are passed over: the frame before them stays on screen.
    bool decode(TimedFrame& into) {
        bool draining = false;
        for (int status = 0; (status = avcodec_receive_frame(m_decoder.get(), into.frame.get())) != 0;) {
            if (status == AVERROR_EOF || (draining && status == AVERROR(EAGAIN))) {
                return false;
            }
            if (status != AVERROR(EAGAIN)) {
                continue;
            }
            const AVPacket* packet = readWhileWanted();
            draining = packet == nullptr;
            if (draining || packet->stream_index == m_demuxer.video().index) {
                send(packet);
            }
        }
        const std::int64_t ticks = into.frame->best_effort_timestamp;
        if (ticks != AV_NOPTS_VALUE) {
            m_originTicks = m_originTicks.value_or(ticks);
            into.seconds = secondsAt(ticks);
        } else if (m_lastSeconds) {
            // AVI has none for the frames that the decoder holds back until the end.
            into.seconds = *m_lastSeconds + m_demuxer.usualFrameSeconds();
        } else {
            // Just after a seek its time is unknown. Calling it late sends the seek further back.
            into.seconds = m_originTicks ? HUGE_VAL : 0;
        }
        m_lastSeconds = into.seconds;
        return true;
    }

    Demuxer m_demuxer;
    PictureConverter m_converter;
    int m_threads;
    FfmpegPointer<AVCodecContext> m_decoder;
    int m_decoderFlags = 0;
    std::optional<std::int64_t> m_originTicks;
    std::optional<double> m_lastSeconds;
    std::optional<WantedFrames> m_wanted;
    TimedFrame m_current;
    TimedFrame m_next;
    bool m_hasNext = false;
};

VideoReader::VideoReader(const std::filesystem::path& path, int threads)
    : m_cursor(std::make_unique<Cursor>(path, threads)) {}

VideoReader::~VideoReader() = default;

double VideoReader::seconds() const {
    return m_cursor->seconds();
}

std::optional<double> VideoReader::nextSeconds() const {
    return m_cursor->nextSeconds();
}

void VideoReader::seek(double target) {
    m_cursor->seek(target, false);
}

void VideoReader::jump(double target) {
    m_cursor->seek(target, true);
}

bool VideoReader::advance() {
    return m_cursor->advance();
}

void VideoReader::wantOnly(std::vector<double> seconds) {
    m_cursor->wantOnly(std::move(seconds));
}

Picture VideoReader::picture(int maxSide) {
    return m_cursor->picture(maxSide);
}

} // namespace paralens
