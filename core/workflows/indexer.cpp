#include "workflows/indexer.h"

#include "media/frame_stream.h"

#include <algorithm>
#include <utility>

namespace paralens {
namespace {

constexpr auto kSaveInterval = std::chrono::seconds(30);

std::size_t frameBatchOf(Engine& engine) {
    // In int8 each thread takes whole frames, and six of them last a third of a second. That is too long for
    // somebody who types queries to wait.
    const int framesEach = engine.queue().hasHeldBackground() ? 2 : 6;
    return engine.batchSize(
        engine.compute().precision == Precision::Int8 ? framesEach * std::min(threadBudget(), 16) : 6);
}

class Indexer {
public:
    Indexer(Engine& engine, Encoder& encoder, const Workspace::Features& features,
            std::span<const Video> videos, Progress& progress)
        : m_engine(engine), m_encoder(encoder), m_features(features), m_progress(progress) {
        for (const Video& video : videos) {
            if (!features.has(video)) {
                m_waiting.push_back(&video);
                m_total += features.binsOf(video).size();
            }
        }
    }

    int run(const std::function<void(const Error&)>& onFailure) {
        if (m_waiting.empty()) {
            return 0;
        }
        m_encoder.logitScale(); // a model that cannot be loaded fails the job, and not each video in turn
        try {
            auto savedAt = std::chrono::steady_clock::now();
            while (!m_waiting.empty() || !m_open.empty()) {
                m_progress.report("Indexing", static_cast<double>(m_done), static_cast<double>(m_total));
                encode(nextBatch(onFailure));
                closeFinished();
                if (std::chrono::steady_clock::now() - savedAt > kSaveInterval) {
                    saveOpen();
                    savedAt = std::chrono::steady_clock::now();
                }
            }
        } catch (...) {
            saveOpen();
            throw;
        }
        return m_finished;
    }

private:
    struct OpenVideo {
        const Video* video;
        Matrix frames;
        std::size_t untaken = 0;
        std::unique_ptr<FrameStream> stream; ///< null once it has failed
        Picture previous;
    };
    struct Batch {
        std::vector<Picture> distinct;
        /// For each frame, its video and whether it differs from the frame before. If not, it is not encoded.
        std::vector<std::pair<OpenVideo*, bool>> frames;
    };

    void open(const Video& video) {
        Matrix frames = m_features.loadPartial(video);
        m_total -= std::min(m_total, frames.rows());
        const std::vector<Span> bins = m_features.binsOf(video);
        std::vector<double> seconds;
        for (const Span& bin : std::span(bins).subspan(frames.rows())) {
            seconds.push_back(bin.middleSeconds());
        }
        const std::size_t untaken = seconds.size();
        m_open.push_back({&video, std::move(frames), untaken,
                          std::make_unique<FrameStream>(FrameStream::Request{
                              video.path, std::move(seconds),
                              [this](const Picture& picture) { return m_encoder.prepare(picture); },
                              frameBatchOf(m_engine), std::min(threadBudget(), 8)})});
    }

    /// The first video with frames left to take, if any. Those after it are being decoded already.
    OpenVideo* current() {
        const auto hasFrames = [](const OpenVideo& each) { return each.untaken > 0; };
        const long videosAtOnce = 2 + std::min(threadBudget() / 4, 6);
        for (; !m_waiting.empty() && std::ranges::count_if(m_open, hasFrames) < videosAtOnce;
             m_waiting.pop_front()) {
            open(*m_waiting.front());
        }
        const auto found = std::ranges::find_if(m_open, hasFrames);
        return found != m_open.end() ? &*found : nullptr;
    }

    Batch nextBatch(const std::function<void(const Error&)>& onFailure) {
        Batch batch;
        for (OpenVideo* video = current(); video != nullptr && batch.frames.size() < frameBatchOf(m_engine);
             video = current()) {
            m_progress.throwIfCancelled();
            try {
                Picture picture = video->stream->take();
                --video->untaken;
                batch.frames.emplace_back(video, picture != video->previous);
                if (batch.frames.back().second) {
                    batch.distinct.push_back(picture);
                    video->previous = std::move(picture);
                }
            } catch (const Error& error) {
                m_total -= std::exchange(video->untaken, 0);
                video->stream.reset();
                onFailure(error);
            }
        }
        return batch;
    }

    void encode(const Batch& batch) {
        const Matrix embeddings =
            batch.distinct.empty() ? Matrix() : m_encoder.encodePictures(batch.distinct);
        for (std::size_t next = 0; const auto& [video, differs] : batch.frames) {
            const auto row = differs ? embeddings.row(next++) : video->frames.row(video->frames.rows() - 1);
            video->frames.append(std::vector(row.begin(), row.end()));
        }
        m_done += batch.frames.size();
    }

    void closeFinished() {
        // A typed query on the video in hand may finish it first.
        for (; !m_open.empty() && (m_open.front().untaken == 0 || m_features.has(*m_open.front().video));
             m_open.pop_front()) {
            if (m_open.front().stream) {
                save(m_open.front());
                m_done += m_open.front().untaken;
                ++m_finished;
            }
        }
    }

    void save(const OpenVideo& each) const {
        if (each.frames.rows() > 0 && !m_features.has(*each.video)) {
            m_features.save(*each.video, each.frames);
        }
    }

    void saveOpen() const {
        for (const OpenVideo& each : m_open) {
            save(each);
        }
    }

    Engine& m_engine;
    Encoder& m_encoder;
    const Workspace::Features& m_features;
    Progress& m_progress;
    std::deque<const Video*> m_waiting;
    std::deque<OpenVideo> m_open;
    std::size_t m_total = 0;
    std::size_t m_done = 0;
    int m_finished = 0;
};

} // namespace

int indexVideos(Engine& engine, Encoder& encoder, const Workspace::Features& features,
                std::span<const Video> videos, Progress& progress,
                const std::function<void(const Error&)>& onFailure) {
    return Indexer(engine, encoder, features, videos, progress).run(onFailure);
}

} // namespace paralens
