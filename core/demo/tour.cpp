#include "demo/tour.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"
#include "files/files.h"
#include "workflows/video_names.h"

namespace paralens {
namespace {

constexpr int kToursVersion = 1;
constexpr const char* kToursFile = "tours.json";

} // namespace

std::optional<Wording> TourStop::focus() const {
    if (wording.empty()) {
        return std::nullopt;
    }
    return Wording{.text = wording, .kind = isNegative ? VariantKind::Negative : VariantKind::Positive};
}

std::vector<Tour> loadTours(const std::filesystem::path& projectFolder) {
    const std::filesystem::path file = projectFolder / kToursFile;
    if (!std::filesystem::exists(file)) {
        return {};
    }
    try {
        const auto json = readJson(file);
        if (json.at("paralens_tours").get<int>() > kToursVersion) {
            throw Error(file.string(), "it is from a newer version", "Update ParaLens");
        }
        std::vector<Tour> tours;
        for (const nlohmann::json& tour : json.at("tours")) {
            tours.push_back({tour.at("name")});
            for (const nlohmann::json& stop : tour.at("stops")) {
                tours.back().stops.push_back({stop.value("query", ""), stop.at("video"), stop.at("text"),
                                              stop.value("wording", ""), stop.value("negative", false),
                                              stop.value("note", "")});
            }
        }
        return tours;
    } catch (const nlohmann::json::exception& error) {
        throw Error(file.string(), concat("it holds no tours that can be read (", error.what(), ")"),
                    "Mend it, or move it away");
    }
}

void saveTours(const std::filesystem::path& projectFolder, const std::vector<Tour>& tours) {
    using Json = nlohmann::ordered_json;
    Json json{{"paralens_tours", kToursVersion}, {"tours", Json::array()}};
    for (const Tour& tour : tours) {
        Json stops = Json::array();
        for (const TourStop& stop : tour.stops) {
            stops.push_back({{"query", stop.queryId},
                             {"video", stop.video},
                             {"text", stop.text},
                             {"wording", stop.wording},
                             {"negative", stop.isNegative},
                             {"note", stop.note}});
        }
        json["tours"].push_back({{"name", tour.name}, {"stops", std::move(stops)}});
    }
    writeOwnFile(projectFolder / kToursFile, json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

Tour tourNamed(const std::filesystem::path& projectFolder, const std::string& name) {
    std::vector<std::string> names;
    for (Tour& tour : loadTours(projectFolder)) {
        if (name.empty() || asciiLower(tour.name) == asciiLower(name)) {
            return std::move(tour);
        }
        names.push_back(inQuotes(tour.name));
    }
    if (names.empty()) {
        throw Error("The project", "it has no tour", "Add cases to one in the window");
    }
    throw Error("The tour " + inQuotes(name), "the project has none of that name",
                "It has " + joined(names, ", "));
}

Query queryOf(const TourStop& stop, const Corpus& corpus) {
    if (const auto stored = std::ranges::find(corpus.queries, stop.queryId, &Query::id);
        stored != corpus.queries.end()) {
        return *stored;
    }
    const std::vector<const Video*> videos = VideoNames(corpus.videos).matches(stop.video);
    if (videos.size() != 1) {
        throw Error("The case " + inQuotes(stop.text), "its video is no longer in the project",
                    "Import the video, or remove the case from the tour");
    }
    return queryFor(corpus, *videos.front(), stop.text);
}

} // namespace paralens
