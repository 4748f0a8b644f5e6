#pragma once

#include "workflows/corpus.h"

namespace paralens {

/// A case that is worth showing, failures too.
struct TourStop {
    std::string queryId; ///< if the project has no such query, the video and the text stand for it
    std::string video;
    std::string text;
    std::string wording; ///< the variant to select; empty for the original
    bool isNegative = false;
    std::string note;

    std::optional<Wording> focus() const;
    bool operator==(const TourStop&) const = default;
};

struct Tour {
    std::string name;
    std::vector<TourStop> stops;
    bool operator==(const Tour&) const = default;
};

/// From the project's tours.json. None if there is no such file.
std::vector<Tour> loadTours(const std::filesystem::path& projectFolder);
void saveTours(const std::filesystem::path& projectFolder, const std::vector<Tour>& tours);
/// With no name, the first. Throws if there is none.
Tour tourNamed(const std::filesystem::path& projectFolder, const std::string& name);

/// Throws if its video is no longer in the project.
Query queryOf(const TourStop& stop, const Corpus& corpus);

} // namespace paralens
