#include "media/detail/demuxer.h"

#include "domain/error.h"

#include <mutex>

namespace paralens {

Demuxer::Demuxer(std::filesystem::path path) : m_path(std::move(path)) {
    static std::once_flag silenced;
    std::call_once(silenced, av_log_set_level, AV_LOG_QUIET);
    rewind();
}

void Demuxer::rewind() {
    if (!std::filesystem::is_regular_file(m_path)) {
        throw Error(m_path.string(), "there is no such file",
                    "If it has moved, import it from its new place");
    }
    // A playlist posing as a video must not make us open other files or the network.
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "format_whitelist", "mov,matroska,avi,mpegts,mpeg,flv,asf,ogg,gif,mxf,yuv4mpegpipe",
                0);
    AVFormatContext* context = nullptr;
    const int status = avformat_open_input(&context, ("file:" + m_path.string()).c_str(), nullptr, &options);
    av_dict_free(&options);
    m_context.reset(context);
    if (status < 0 || avformat_find_stream_info(context, nullptr) < 0) {
        fail("it cannot be read as a video");
    }
    m_videoIndex = av_find_best_stream(context, AVMEDIA_TYPE_VIDEO, -1, -1, nullptr, 0);
    if (m_videoIndex < 0 || (video().disposition & AV_DISPOSITION_ATTACHED_PIC) != 0) {
        fail("it holds no video stream");
    }
}

double Demuxer::usualFrameSeconds() const {
    const AVRational rate = av_guess_frame_rate(m_context.get(), &video(), nullptr);
    return rate.num > 0 && rate.den > 0 ? 1 / av_q2d(rate) : 0.04;
}

const AVPacket* Demuxer::read() {
    do {
        av_packet_unref(m_packet.get());
        if (av_read_frame(m_context.get(), m_packet.get()) < 0) {
            return nullptr;
        }
    } while ((m_packet->flags & AV_PKT_FLAG_CORRUPT) != 0);
    return m_packet.get();
}

bool Demuxer::seek(std::int64_t ticks) {
    return av_seek_frame(m_context.get(), m_videoIndex, ticks, AVSEEK_FLAG_BACKWARD) >= 0;
}

std::optional<std::int64_t> Demuxer::keyframeBefore(std::int64_t ticks) const {
    const AVIndexEntry* entry =
        avformat_index_get_entry_from_timestamp(&video(), ticks, AVSEEK_FLAG_BACKWARD);
    return entry != nullptr ? std::optional(entry->timestamp) : std::nullopt;
}

void Demuxer::fail(const std::string& cause) const {
    throw Error(m_path.string(), cause);
}

} // namespace paralens
