#include "workflows/training/experiment.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"
#include "files/files.h"

#include <fstream>
#include <numeric>

namespace paralens {
namespace {

constexpr std::uintmax_t kMostExperimentBytes = 1 << 20;

class ExperimentReader {
public:
    using Json = nlohmann::json;

    ExperimentReader(std::string subject, std::uint64_t firstSeed)
        : m_subject(std::move(subject)), m_firstSeed(firstSeed) {}

    /// Wherever a list may stand, so may one item.
    template <class Read>
    auto each(const Json& json, const char* what, const Read& read) const {
        std::vector<decltype(read(json))> items;
        for (const Json& item : json.is_array() ? json : Json::array({json})) {
            items.push_back(read(item));
        }
        if (items.empty()) {
            throw Error(m_subject, concat("its list of ", what, " is empty"));
        }
        return items;
    }

    Grid grid(const Json& json) const {
        Grid grid{.seeds = {m_firstSeed}};
        const auto text = [this](const Json& item) { return textOf(item); };
        for (const auto& [key, value] :
             fields(json, {"models", "recipes", "generators", "seeds", "split", "approved-only"})) {
            if (key == "models") {
                grid.models = each(value, "models", [this](const Json& item) { return model(item); });
            } else if (key == "recipes") {
                grid.recipes = each(value, "recipes", text);
            } else if (key == "generators") {
                grid.generators = each(value, "generators", text);
            } else if (key == "seeds") {
                grid.seeds = value.is_array()
                                 ? each(value, "seeds", [this](const Json& item) { return whole(item); })
                                 : seedsFrom(m_firstSeed, whole(value));
            } else if (key == "split") {
                grid.split = textOf(value);
            } else {
                require(value.is_boolean(), value, "true or false");
                grid.approvedOnly = value.get<bool>();
            }
        }
        return grid;
    }

private:
    void require(bool holds, const Json& json, const char* wanted) const {
        if (!holds) {
            throw Error(m_subject,
                        concat(json.is_structured() ? concat("an ", json.type_name()) : json.dump(),
                               " stands where ", wanted, " should"));
        }
    }

    std::string textOf(const Json& json) const {
        require(json.is_string(), json, "a name");
        return simplified(json.get<std::string>());
    }

    std::uint64_t whole(const Json& json) const {
        require(json.is_number_unsigned(), json, "a whole number");
        return json.get<std::uint64_t>();
    }

    /// With no `known` names, any will do.
    std::map<std::string, Json> fields(const Json& json, const std::vector<std::string>& known) const {
        require(json.is_object(), json, "an object");
        std::map<std::string, Json> found;
        for (const auto& [spelling, value] : json.items()) {
            std::string key = asciiLower(spelling);
            std::ranges::replace(key, '_', '-');
            if (!known.empty() && std::ranges::count(known, key) == 0) {
                throw Error(m_subject, inQuotes(spelling) + " means nothing there",
                            "Use " + joined(known, ", "));
            }
            found[key] = value;
        }
        return found;
    }

    ModelChoice model(const Json& json) const {
        if (json.is_string()) {
            return {textOf(json)};
        }
        ModelChoice choice;
        for (const auto& [key, value] : fields(json, {"model", "features", "name", "settings"})) {
            if (key != "settings") {
                (key == "model"  ? choice.model
                 : key == "name" ? choice.name
                                 : choice.features) = textOf(value);
                continue;
            }
            for (const auto& [name, setting] : fields(value, {})) {
                choice.settings[name] = setting.is_number() ? setting.dump() : textOf(setting);
            }
        }
        return choice;
    }

    std::string m_subject;
    std::uint64_t m_firstSeed;
};

} // namespace

void checkSeedCount(std::size_t count) {
    if (count < 1 || count > kMostSeeds) {
        throw Error("The number of seeds", concat("it must be from 1 to ", kMostSeeds));
    }
}

std::vector<std::uint64_t> seedsFrom(std::uint64_t first, std::size_t count) {
    checkSeedCount(count);
    std::vector<std::uint64_t> seeds(count);
    std::iota(seeds.begin(), seeds.end(), first);
    return seeds;
}

Experiment readExperiment(const std::filesystem::path& file, std::uint64_t firstSeed) {
    constexpr int kDeepest = 8;
    std::ifstream stream(file);
    if (!stream || !is_regular_file(file)) {
        throw Error(file.string(), "the file cannot be opened");
    }
    if (file_size(file) > kMostExperimentBytes) {
        throw Error(file.string(), "an experiment may have up to 1 MB");
    }
    const auto shallow = [&](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
        return depth <= kDeepest ? true
                                 : throw Error(file.string(), "it is nested more deeply than an experiment");
    };
    try {
        const ExperimentReader reader(file.string(), firstSeed);
        return reader.each(nlohmann::json::parse(stream, shallow, true, true), "grids",
                           [&](const nlohmann::json& item) { return reader.grid(item); });
    } catch (const nlohmann::json::exception& error) {
        const std::string cause = error.what();
        throw Error(file.string(), "it is not JSON in UTF-8 (" + cause.substr(cause.find(' ') + 1) + ")");
    }
}

void writeExperiment(const std::filesystem::path& file, const Experiment& experiment) {
    using Ordered = nlohmann::ordered_json;
    const auto put = [](Ordered& object, const char* key, const auto& value) {
        if (!value.empty()) {
            object[key] = value;
        }
    };
    Ordered grids;
    for (const Grid& grid : experiment) {
        Ordered json;
        for (const ModelChoice& choice : grid.models) {
            Ordered model{{"model", choice.model}};
            put(model, "features", choice.features);
            put(model, "name", choice.name);
            put(model, "settings", choice.settings);
            json["models"].push_back(model);
        }
        put(json, "recipes", grid.recipes);
        put(json, "generators", grid.generators);
        put(json, "seeds", grid.seeds);
        put(json, "split", grid.split);
        json["approved-only"] = grid.approvedOnly;
        grids.push_back(json);
    }
    writeAtomically(file, grids.dump(2, ' ', false, Ordered::error_handler_t::replace) + '\n');
}

} // namespace paralens
