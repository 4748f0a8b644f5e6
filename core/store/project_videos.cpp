// The part of Project that knows of videos: their files, their imported features, and what datasets say of
// them.
#include "store/detail/database.h"
#include "store/project.h"

namespace paralens {

std::vector<Video> Project::videos() const {
    std::vector<Video> videos;
    reading()->forEach(
        "SELECT id, path, fingerprint, duration_seconds, decodable_seconds, absolute_path FROM videos ORDER "
        "BY id",
        [&](Row& row) {
            videos.push_back({row.integer(), (m_folder / row.text()).lexically_normal(), row.text(),
                              row.real(), row.real()});
            Video& video = videos.back();
            requireSound(video.hasPossibleLength());
            const std::filesystem::path absolute = row.text();
            if (std::error_code absent; !absolute.empty() && absolute != video.path &&
                                        !exists(video.path, absent) && exists(absolute, absent)) {
                video.path = absolute;
            }
        });
    return videos;
}

bool Project::hasVideoFiles() const {
    return reading()->integer("SELECT EXISTS (SELECT 1 FROM videos)") != 0;
}

std::int64_t Project::saveVideo(const Video& video) {
    const std::string relative = video.path.lexically_proximate(m_folder).generic_string();
    std::int64_t id = 0;
    atomically([&] {
        id = m_writer->integer(
            "INSERT INTO videos VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6) ON CONFLICT (id) DO UPDATE "
            "SET path = ?2, fingerprint = ?3, duration_seconds = ?4, decodable_seconds = ?5, absolute_path = "
            "?6 RETURNING id",
            video.id, relative, video.fingerprint, video.durationSeconds, video.decodableSeconds,
            relative.starts_with("../") ? video.path.string() : "");
    });
    return id;
}

std::vector<VideoDetails> Project::videoDetails() const {
    std::vector<VideoDetails> all;
    reading()->forEach("SELECT name, seconds, path, split FROM video_details",
                       [&](Row& row) { all.push_back({row.text(), row.real(), row.text(), row.text()}); });
    return all;
}

void Project::saveVideoDetails(const VideoDetails& details) {
    atomically([&] {
        m_writer->run(
            "INSERT INTO video_details VALUES (?1, ?2, ?3, ?4) ON CONFLICT (name) DO UPDATE SET seconds = "
            "iif(?2 > 0, ?2, seconds), path = iif(?3 != '', ?3, path), split = iif(?4 != '', ?4, split)",
            details.name, details.seconds, details.path, details.split);
    });
}

std::vector<FeatureSet> Project::featureSets() const {
    std::vector<FeatureSet> sets;
    reading()->forEach(
        "SELECT name, width, made_by, text_encoder FROM feature_sets ORDER BY rowid", [&](Row& row) {
            sets.push_back({row.text(), static_cast<std::size_t>(row.integer()), row.text(), row.text()});
        });
    return sets;
}

void Project::saveFeatureSet(const FeatureSet& set) {
    atomically([&] {
        m_writer->run(
            "INSERT INTO feature_sets VALUES (?1, ?2, ?3, ?4) "
            "ON CONFLICT (name) DO UPDATE SET made_by = ?3, text_encoder = ?4",
            set.name, set.width, set.madeBy, set.textEncoder);
    });
}

std::vector<ImportedFeatures> Project::importedFeatures() const {
    std::vector<ImportedFeatures> all;
    reading()->forEach("SELECT set_name, video_name, file, seconds FROM imported_features ORDER BY rowid",
                       [&](Row& row) { all.push_back({row.text(), row.text(), row.text(), row.real()}); });
    return all;
}

void Project::saveImportedFeatures(const ImportedFeatures& features) {
    atomically([&] {
        m_writer->run(
            "INSERT INTO imported_features VALUES (?1, ?2, ?3, ?4) "
            "ON CONFLICT DO UPDATE SET file = ?3, seconds = ?4",
            features.set, features.videoName, features.file, features.seconds);
    });
}

} // namespace paralens
