#include "workflows/index.h"

#include "domain/error.h"
#include "media/video_reader.h"
#include "workflows/corpus.h"

#include <algorithm>

namespace paralens {
namespace {

constexpr std::size_t kCpuFrameBatch = 6;
constexpr auto kSaveInterval = std::chrono::seconds(30);

/// Indexes videos one after another, and reports on them as one job.
class Indexer {
public:
    Indexer(Engine& engine, Encoder& encoder, const Workspace::Features& features,
            std::span<const Video> videos, Progress& progress)
        : m_engine(engine), m_encoder(encoder), m_features(features), m_progress(progress) {
        for (const Video& video : videos) {
            m_total += m_features.has(video) ? 0 : m_features.binsOf(video).size();
        }
        if (m_total > 0) {
            encoder.logitScale(); // a model that cannot be loaded fails the job, and not each video in turn
        }
    }

    void index(const Video& video) {
        Matrix frames = m_features.loadPartial(video);
        m_total -= std::min(m_total, frames.rows());
        try {
            encodeRest(video, frames);
        } catch (const Cancelled&) {
            if (frames.rows() > 0) {
                m_features.save(video, frames);
            }
            throw;
        }
        if (!m_features.has(video)) {
            m_features.save(video, frames);
        }
    }

private:
    void encodeRest(const Video& video, Matrix& frames) {
        const std::vector<Span> bins = m_features.binsOf(video);
        VideoReader reader(video.path, std::min(threadBudget(), 8));
        const auto decodeFrom = [&](std::size_t first) {
            std::vector<Picture> pictures;
            const std::size_t end = std::min(bins.size(), first + m_engine.batchSize(kCpuFrameBatch));
            for (std::size_t index = first; index < end && !m_progress.isCancelled(); ++index) {
                reader.seek(bins[index].middleSeconds());
                pictures.push_back(m_encoder.prepare(reader.picture()));
            }
            return pictures;
        };

        auto savedAt = std::chrono::steady_clock::now();
        auto decoding = std::async(std::launch::async, decodeFrom, frames.rows());
        Picture previous;
        // A typed query on this very video may finish it first.
        while (frames.rows() < bins.size() && !m_features.has(video)) {
            m_progress.report("Indexing", static_cast<double>(m_done), static_cast<double>(m_total));
            const std::vector<Picture> pictures = decoding.get();
            decoding = std::async(std::launch::async, decodeFrom, frames.rows() + pictures.size());
            appendEmbeddings(pictures, previous, frames);
            m_done += pictures.size();
            if (std::chrono::steady_clock::now() - savedAt > kSaveInterval) {
                m_features.save(video, frames);
                savedAt = std::chrono::steady_clock::now();
            }
        }
    }

    /// A picture that equals the one before it is not encoded again.
    void appendEmbeddings(const std::vector<Picture>& pictures, Picture& previous, Matrix& frames) {
        std::vector<Picture> distinct;
        std::vector<bool> isNew;
        for (const Picture& picture : pictures) {
            isNew.push_back(picture != previous);
            if (isNew.back()) {
                distinct.push_back(previous = picture);
            }
        }
        const Matrix embeddings = distinct.empty() ? Matrix() : m_encoder.encodePictures(distinct);
        for (std::size_t next = 0; const bool fresh : isNew) {
            const auto row = fresh ? embeddings.row(next++) : frames.row(frames.rows() - 1);
            frames.append(std::vector(row.begin(), row.end()));
        }
    }

    Engine& m_engine;
    Encoder& m_encoder;
    const Workspace::Features& m_features;
    Progress& m_progress;
    std::size_t m_total = 0;
    std::size_t m_done = 0;
};

} // namespace

IndexReport indexProject(Workspace& workspace, Progress& progress) {
    const std::vector<Video> videos = workspace.project().videos();
    const Workspace::Features features = workspace.features();
    const std::unique_ptr<Encoder> encoder =
        imageTextEncoder(workspace.engine(), features.settings().encoder, progress);
    Indexer indexer(workspace.engine(), *encoder, features, videos, progress);
    IndexReport report;
    for (const Video& stored : videos) {
        progress.throwIfCancelled();
        try {
            const Video video = refreshed(workspace.project(), stored);
            if (!features.has(video)) {
                indexer.index(video);
                ++report.newlyIndexed;
            }
            ++report.videos;
            report.frames += features.binsOf(video).size();
            if (video.isTruncated()) {
                report.truncated.push_back(video.name());
            }
        } catch (const Error& error) {
            report.failures.emplace_back(error.what());
        }
    }
    return report;
}

std::string usableEncoder(Engine& engine, const std::string& nameOrFolder, Progress& progress) {
    weightsIdentity(nameOrFolder);
    std::string name = catalogueEntry(nameOrFolder) != nullptr
                           ? nameOrFolder
                           : std::filesystem::canonical(nameOrFolder).string();
    engine.imageText(name, progress);
    return name;
}

std::vector<SharedFeatures> indexedFeatures(Engine& engine, Encoder& encoder,
                                            const Workspace::Features& stored, std::span<const Video> videos,
                                            Progress& progress) {
    Indexer indexer(engine, encoder, stored, videos, progress);
    std::vector<SharedFeatures> features;
    for (const Video& video : videos) {
        if (!stored.load(video)) {
            indexer.index(video);
        }
        features.push_back(stored.load(video));
    }
    return features;
}

} // namespace paralens
