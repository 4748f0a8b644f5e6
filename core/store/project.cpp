#include "store/project.h"

#include "domain/error.h"
#include "store/detail/schema.h"

#include <nlohmann/json.hpp>

namespace paralens {
namespace {

constexpr const char* kDatabaseName = "project.sqlite";

} // namespace

Project::Project(const std::filesystem::path& folder, IfMissing ifMissing) {
    if (!existsAt(folder) && ifMissing == IfMissing::Fail) {
        throw Error(folder.string(), "there is no project there", "Import videos into it first");
    }
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) {
        throw Error(folder.string(), "the folder cannot be made (" + failure.message() + ")");
    }
    m_folder = std::filesystem::canonical(folder);
    m_writer = std::make_unique<Database>(m_folder / kDatabaseName);
    migrate(*m_writer, m_folder / kDatabaseName);
    m_reader = std::make_unique<Database>(m_folder / kDatabaseName);
}

Project::~Project() = default;

bool Project::existsAt(const std::filesystem::path& folder) {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(folder / kDatabaseName, unreadable);
}

void Project::atomically(const std::function<void()>& work) {
    const std::scoped_lock lock(m_writeMutex);
    if (m_inTransaction) {
        work();
        return;
    }
    m_inTransaction = true;
    const std::unique_ptr<bool, void (*)(bool*)> clearAfterwards(&m_inTransaction,
                                                                 [](bool* flag) { *flag = false; });
    m_writer->transaction(work);
}

std::optional<IndexSettings> Project::indexSettings() const {
    const std::scoped_lock lock(m_readMutex);
    std::optional<IndexSettings> settings;
    m_reader->forEach("SELECT encoder, frames, per_video FROM index_settings", [&](Row& row) {
        settings = {row.text(),
                    {row.real(), row.integer() != 0 ? Sampling::Unit::PerVideo : Sampling::Unit::PerSecond}};
    });
    return settings;
}

void Project::setIndexSettings(const IndexSettings& settings) {
    atomically([&] {
        m_writer->run("REPLACE INTO index_settings VALUES (1, ?, ?, ?)", settings.encoder,
                      settings.sampling.frames, settings.sampling.unit == Sampling::Unit::PerVideo);
    });
}

std::vector<Video> Project::videos() const {
    const std::scoped_lock lock(m_readMutex);
    std::vector<Video> videos;
    m_reader->forEach(
        "SELECT id, path, fingerprint, duration_seconds, decodable_seconds FROM videos ORDER BY id",
        [&](Row& row) {
            videos.push_back({row.integer(), (m_folder / row.text()).lexically_normal(), row.text(),
                              row.real(), row.real()});
        });
    return videos;
}

std::int64_t Project::saveVideo(const Video& video) {
    std::int64_t id = 0;
    atomically([&] {
        id = m_writer->integer(
            "INSERT INTO videos VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5) ON CONFLICT (id) DO UPDATE "
            "SET path = ?2, fingerprint = ?3, duration_seconds = ?4, decodable_seconds = ?5 RETURNING id",
            video.id, video.path.lexically_proximate(m_folder).generic_string(), video.fingerprint,
            video.durationSeconds, video.decodableSeconds);
    });
    return id;
}

std::vector<Query> Project::queries() const {
    const std::scoped_lock lock(m_readMutex);
    std::vector<Query> queries;
    m_reader->forEach(
        "SELECT id, video_name, video_id, text, split, start_seconds, end_seconds, options, answer "
        "FROM queries ORDER BY rowid",
        [&](Row& row) {
            Query query{row.text(), row.text(), row.integer(), row.text(), row.text()};
            const auto start = row.optionalReal();
            const auto end = row.optionalReal();
            if (start && end) {
                query.span = {*start, *end};
            }
            nlohmann::json::parse(row.text()).get_to(query.options);
            query.answer = static_cast<int>(row.integer());
            queries.push_back(std::move(query));
        });
    return queries;
}

bool Project::hasOnlyWholeVideoQueries() const {
    const std::scoped_lock lock(m_readMutex);
    return m_reader->integer(
               "SELECT EXISTS (SELECT 1 FROM queries WHERE split != ?) "
               "AND NOT EXISTS (SELECT 1 FROM queries WHERE start_seconds IS NOT NULL)",
               kTypedSplit) != 0;
}

void Project::saveQuery(const Query& query) {
    atomically([&] {
        m_writer->run(
            "INSERT INTO queries VALUES (?1, ?2, nullif(?3, 0), ?4, ?5, ?6, ?7, ?8, ?9, '', '', 0, 1) "
            "ON CONFLICT (id) DO UPDATE SET video_id = nullif(?3, 0)",
            query.id, query.videoName, query.videoId, query.text, query.split,
            query.span ? std::optional(query.span->startSeconds) : std::nullopt,
            query.span ? std::optional(query.span->endSeconds) : std::nullopt,
            nlohmann::json(query.options).dump(), query.answer);
    });
}

void Project::removeTypedQuery(const std::string& id) {
    atomically([&] { m_writer->run("DELETE FROM queries WHERE id = ? AND split = ?", id, kTypedSplit); });
}

} // namespace paralens
