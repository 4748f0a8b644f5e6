#pragma once

#include "domain/loss_record.h"
#include "domain/model_name.h"
#include "domain/prediction.h"
#include "domain/test_set.h"
#include "store/records.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <unordered_map>

namespace paralens {

class Database;

/// A project folder's SQLite file. Any thread may call it. Writes take turns on one connection, and reads use
/// another, so that they never wait for a write.
class Project {
public:
    enum class IfMissing { Fail, Create };

    explicit Project(const std::filesystem::path& folder, IfMissing ifMissing = IfMissing::Fail);
    ~Project();

    static bool existsAt(const std::filesystem::path& folder);
    /// Takes back the making of a project, which must be closed.
    static void removeDatabase(const std::filesystem::path& folder);
    const std::filesystem::path& folder() const { return m_folder; }

    /// Makes the writes inside `work` one transaction. Other threads see them only afterwards.
    void atomically(const std::function<void()>& work);

    /// Throws unless rows that were read are as this program writes them.
    void requireSound(bool isSound) const;

    std::optional<IndexSettings> indexSettings() const;
    void setIndexSettings(const IndexSettings& settings);

    /// Those that have a file.
    std::vector<Video> videos() const;
    bool hasVideoFiles() const;
    /// Adds the video, or updates the one with its id. Returns the id.
    std::int64_t saveVideo(const Video& video);
    std::vector<VideoDetails> videoDetails() const;
    /// Its empty parts leave what is stored.
    void saveVideoDetails(const VideoDetails& details);
    std::vector<FeatureSet> featureSets() const;
    void saveFeatureSet(const FeatureSet& set);
    std::vector<ImportedFeatures> importedFeatures() const;
    void saveImportedFeatures(const ImportedFeatures& features);

    /// In the order of import, with spans as their files gave them.
    std::vector<Query> queries() const;
    /// Of the imported queries: "test", "val", then the others by name.
    std::vector<std::string> splits() const;
    /// Whether there are imported queries, and none of them asks for a span.
    bool hasOnlyWholeVideoQueries() const;
    /// Adds the query; for one that is there, only sets its video and its split.
    void saveQuery(const Query& query);
    void removeTypedQuery(const std::string& id);
    std::int64_t saveSource(const QuerySource& source);
    QuerySource source(std::int64_t id) const;
    void addRecord(const std::string& queryId, const QueryRecord& record);
    /// Its `sourceId` is 0 if there is none.
    QueryRecord record(const std::string& queryId) const;

    /// `madeBy` names everything besides the anchor that shaped the set. A stored set never changes.
    std::optional<VariantSet> variantSet(const Anchor& anchor, const std::string& madeBy) const;
    void addVariantSet(const Anchor& anchor, const std::string& madeBy, const VariantSet& set);
    /// The `madeBy` of each stored set of the anchor, newest first.
    std::vector<std::string> variantSetMakers(const Anchor& anchor) const;
    /// As JSON. Empty until they are set.
    std::string rewriteSettings() const;
    void setRewriteSettings(const std::string& json);
    /// Each training query that has a positive from outside, with one of them.
    std::vector<std::pair<std::string, std::string>> trainingParaphrases() const;

    /// The variants that people typed or imported. Adding is false if it is there already.
    std::vector<Variant> outsideVariants(const std::string& queryId) const;
    bool addOutsideVariant(const std::string& queryId, const Variant& variant);
    void removeOutsideVariant(const std::string& queryId, const Variant& variant);

    /// Empty if it is not stored.
    std::vector<float> textEmbedding(const std::string& encoder, const std::string& text) const;
    void addTextEmbeddings(const std::string& encoder, std::span<const std::string> texts,
                           const Matrix& embeddings);

    /// Oldest first.
    std::vector<Run> runs() const;
    std::int64_t addRun(const Run& run, const RunDetails& details);
    RunDetails runDetails(std::int64_t runId) const;
    std::vector<EpochRecord> runEpochs(std::int64_t runId) const;
    bool runSawWording(std::int64_t runId, const std::string& text) const;
    bool runSawVideo(std::int64_t runId, const Video& video) const;

    /// Oldest first, without their queries and wordings.
    std::vector<TestSet> testSets() const;
    /// One of testSets, whole.
    TestSet testSet(TestSet heading) const;
    std::int64_t addTestSet(const TestSet& set);
    /// One query's wordings, by their index in the set.
    std::map<std::size_t, Wording> frozenWordings(std::int64_t setId, const std::string& queryId) const;
    /// For each of the set's videos in turn, the id of a query on it.
    std::vector<std::string> queriesOnFrozenVideos(std::int64_t setId) const;

    /// Oldest first.
    std::vector<PredictionRun> predictionRuns() const;
    Predictions predictions(std::int64_t runId) const;
    Prediction prediction(std::int64_t runId, std::size_t wording) const;
    /// Stored predictions never change: a run that is there already only ceases to be withdrawn.
    std::int64_t addPredictions(const PredictionRun& run, const Predictions& predictions);
    void withdrawPredictions(std::int64_t runId);

    std::vector<ModelName> modelsWithLosses() const;
    /// Oldest first.
    std::vector<LossRecord> losses(const ModelName& name, const std::string& queryId) const;
    /// They take the place of the model's earlier log.
    void setLosses(const ModelName& name, std::span<const LossRecord> records);

private:
    friend class ProjectReview;

    /// The reading connection or, inside a transaction, the writing one.
    struct Reading {
        std::unique_lock<std::mutex> lock;
        Database* database;
        Database* operator->() const { return database; }
    };
    Reading reading() const;

    std::filesystem::path m_folder;
    std::recursive_mutex m_writeMutex;
    std::atomic<std::thread::id> m_writingThread;
    std::unique_ptr<Database> m_writer;
    mutable std::mutex m_readMutex;
    std::unique_ptr<Database> m_reader;
};

} // namespace paralens
