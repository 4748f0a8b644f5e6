#pragma once

#include "domain/query.h"
#include "domain/variant.h"
#include "domain/video.h"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

namespace paralens {

class Database;

struct IndexSettings {
    std::string encoder = "siglip"; ///< a name in the catalogue, or a folder
    Sampling sampling;
};

/// One finished training.
struct Run {
    std::int64_t id = 0;
    std::string recipe;
    std::uint64_t seed = 0;
    std::string encoder; ///< the identity of the encoder whose features it learned on
    std::string sampling;
    std::string checkpoint; ///< a file name under checkpoints/
    bool usedLabels = false;
    std::int64_t queries = 0;
    double longestVideoSeconds = 0;
    std::int64_t baseRunId = 0; ///< the same training without the plug-in, if labels were used
};

/// A project folder's SQLite file. Any thread may call it. Writes take turns on one connection, and reads use
/// another, so that they never wait for a write.
class Project {
public:
    enum class IfMissing { Fail, Create };

    explicit Project(const std::filesystem::path& folder, IfMissing ifMissing = IfMissing::Fail);
    ~Project();

    static bool existsAt(const std::filesystem::path& folder);
    const std::filesystem::path& folder() const { return m_folder; }

    /// Makes the writes inside `work` one transaction. Reads see them only afterwards.
    void atomically(const std::function<void()>& work);

    std::optional<IndexSettings> indexSettings() const;
    void setIndexSettings(const IndexSettings& settings);

    std::vector<Video> videos() const;
    /// Adds the video, or updates the one with its id. Returns the id.
    std::int64_t saveVideo(const Video& video);

    /// In the order of import, with spans as their files gave them.
    std::vector<Query> queries() const;
    /// Whether there are imported queries, and none of them has a span.
    bool hasOnlyWholeVideoQueries() const;
    /// Adds the query; for one that is there, only sets its video.
    void saveQuery(const Query& query);
    void removeTypedQuery(const std::string& id);

    /// `madeBy` names everything besides the anchor that shaped the set. A stored set never changes.
    std::optional<VariantSet> variantSet(const Anchor& anchor, const std::string& madeBy) const;
    void addVariantSet(const Anchor& anchor, const std::string& madeBy, const VariantSet& set);

    /// Empty if it is not stored.
    std::vector<float> textEmbedding(const std::string& encoder, const std::string& text) const;
    void addTextEmbeddings(const std::string& encoder, std::span<const std::string> texts,
                           const Matrix& embeddings);

    /// Oldest first.
    std::vector<Run> runs() const;
    std::int64_t addRun(const Run& run, std::span<const std::string> wordingKeys,
                        std::span<const std::string> fingerprints);
    bool runSawWording(std::int64_t runId, const std::string& text) const;
    bool runSawVideo(std::int64_t runId, const Video& video) const;

private:
    std::filesystem::path m_folder;
    std::recursive_mutex m_writeMutex;
    bool m_inTransaction = false;
    std::unique_ptr<Database> m_writer;
    mutable std::mutex m_readMutex;
    std::unique_ptr<Database> m_reader;
};

} // namespace paralens
