#include "media/video_trimming.h"

#include "domain/error.h"
#include "media/detail/ffmpeg.h"
#include "media/video_reader.h"

#include <array>
#include <cmath>

namespace paralens {
namespace {

constexpr int kClipSide = 640;
constexpr int kClipRate = 25;

struct MuxerDeleter {
    void operator()(AVFormatContext* context) const {
        avio_closep(&context->pb);
        avformat_free_context(context);
    }
};

class ClipWriter {
public:
    ClipWriter(std::filesystem::path path, int width, int height) : m_path(std::move(path)) {
        const AVCodec* codec = avcodec_find_encoder_by_name("libx264");
        codec = codec != nullptr ? codec : avcodec_find_encoder(AV_CODEC_ID_MPEG4);
        m_encoder.reset(avcodec_alloc_context3(codec));
        // Subsampled colour needs even sides.
        m_frame->width = m_encoder->width = width + width % 2;
        m_frame->height = m_encoder->height = height + height % 2;
        m_frame->format = m_encoder->pix_fmt = AV_PIX_FMT_YUV420P;
        m_encoder->colorspace = AVCOL_SPC_SMPTE170M;
        m_encoder->time_base = {1, kClipRate};
        m_encoder->gop_size = 2 * kClipRate;
        m_encoder->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
        AVDictionary* options = nullptr;
        av_dict_parse_string(&options, "preset=veryfast:crf=26", "=", ":", 0);
        const int opened = avcodec_open2(m_encoder.get(), codec, &options);
        av_dict_free(&options);
        check(opened);
        check(av_frame_get_buffer(m_frame.get(), 0));

        AVFormatContext* muxer = nullptr;
        check(avformat_alloc_output_context2(&muxer, nullptr, "mp4", nullptr));
        m_muxer.reset(muxer);
        AVStream* stream = avformat_new_stream(muxer, nullptr);
        stream->time_base = m_encoder->time_base;
        check(avcodec_parameters_from_context(stream->codecpar, m_encoder.get()));
        check(avio_open(&muxer->pb, ("file:" + m_path.string()).c_str(), AVIO_FLAG_WRITE));
        check(avformat_write_header(muxer, nullptr));
    }

    void add(const Picture& picture) {
        m_scaler.reset(sws_getCachedContext(m_scaler.release(), picture.width, picture.height,
                                            AV_PIX_FMT_RGB24, m_frame->width, m_frame->height,
                                            AV_PIX_FMT_YUV420P, SWS_BILINEAR, nullptr, nullptr, nullptr));
        check(m_scaler ? av_frame_make_writable(m_frame.get()) : AVERROR(EINVAL));
        const std::array<const std::uint8_t*, 4> planes{picture.rgb.data()};
        const std::array<int, 4> strides{picture.strideBytes};
        sws_scale(m_scaler.get(), planes.data(), strides.data(), 0, picture.height, m_frame->data,
                  m_frame->linesize);
        m_frame->pts = m_frames++;
        encode(m_frame.get());
    }

    void finish() {
        encode(nullptr);
        check(av_write_trailer(m_muxer.get()));
        check(avio_closep(&m_muxer->pb));
    }

private:
    void encode(const AVFrame* frame) {
        check(avcodec_send_frame(m_encoder.get(), frame));
        while (avcodec_receive_packet(m_encoder.get(), m_packet.get()) == 0) {
            m_packet->duration = 1;
            av_packet_rescale_ts(m_packet.get(), m_encoder->time_base, m_muxer->streams[0]->time_base);
            check(av_interleaved_write_frame(m_muxer.get(), m_packet.get()));
        }
    }

    void check(int status) const {
        if (status < 0) {
            std::array<char, AV_ERROR_MAX_STRING_SIZE> cause{};
            av_strerror(status, cause.data(), cause.size());
            throw Error(m_path.string(), std::string("the clip cannot be written (") + cause.data() + ")");
        }
    }

    std::filesystem::path m_path;
    FfmpegPointer<AVCodecContext> m_encoder;
    FfmpegPointer<AVFrame> m_frame{av_frame_alloc()};
    FfmpegPointer<AVPacket> m_packet{av_packet_alloc()};
    FfmpegPointer<SwsContext> m_scaler;
    std::unique_ptr<AVFormatContext, MuxerDeleter> m_muxer;
    std::int64_t m_frames = 0;
};

} // namespace

void trimVideo(const std::filesystem::path& source, const Span& span, const std::filesystem::path& target,
               const Progress& progress) {
    VideoReader reader(source);
    reader.seek(span.startSeconds);
    Picture picture = reader.picture(kClipSide);
    ClipWriter writer(target, picture.width, picture.height);
    const std::int64_t frames = std::max<std::int64_t>(1, std::llround(span.lengthSeconds() * kClipRate));
    for (std::int64_t frame = 0; frame < frames; ++frame) {
        progress.throwIfCancelled();
        const double shown = reader.seconds();
        reader.seek(span.startSeconds + static_cast<double>(frame) / kClipRate);
        if (reader.seconds() != shown) {
            picture = reader.picture(kClipSide);
        }
        writer.add(picture);
    }
    writer.finish();
}

} // namespace paralens
