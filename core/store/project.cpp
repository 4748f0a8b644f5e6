#include "store/project.h"

#include "domain/error.h"
#include "store/detail/schema.h"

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

void Project::removeDatabase(const std::filesystem::path& folder) {
    std::error_code neverMade;
    std::filesystem::remove(folder / kDatabaseName, neverMade);
}

void Project::atomically(const std::function<void()>& work) {
    const std::scoped_lock lock(m_writeMutex);
    if (m_writingThread == std::this_thread::get_id()) {
        work();
        return;
    }
    m_writingThread = std::this_thread::get_id();
    const std::unique_ptr<Project, void (*)(Project*)> clearAfterwards(
        this, [](Project* project) { project->m_writingThread = std::thread::id(); });
    m_writer->transaction(work);
}

Project::Reading Project::reading() const {
    if (m_writingThread == std::this_thread::get_id()) {
        return {{}, m_writer.get()};
    }
    return {std::unique_lock(m_readMutex), m_reader.get()};
}

void Project::requireSound(bool isSound) const {
    if (!isSound) {
        throw Error((m_folder / kDatabaseName).string(), "it is damaged, or ParaLens did not write it");
    }
}

std::optional<IndexSettings> Project::indexSettings() const {
    std::optional<IndexSettings> settings;
    reading()->forEach("SELECT encoder, frames, per_video FROM index_settings", [&](Row& row) {
        settings = {row.text(),
                    {row.real(), row.integer() != 0 ? Sampling::Unit::PerVideo : Sampling::Unit::PerSecond}};
    });
    requireSound(!settings || settings->sampling.isWithinLimits());
    return settings;
}

void Project::setIndexSettings(const IndexSettings& settings) {
    atomically([&] {
        m_writer->run("REPLACE INTO index_settings VALUES (1, ?, ?, ?)", settings.encoder,
                      settings.sampling.frames, settings.sampling.unit == Sampling::Unit::PerVideo);
    });
}

} // namespace paralens
