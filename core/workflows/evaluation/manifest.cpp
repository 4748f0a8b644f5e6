#include "workflows/evaluation/manifest.h"

#include "domain/error.h"
#include "domain/json.h"
#include "domain/text.h"
#include "files/files.h"

namespace paralens {
namespace {

constexpr int kManifestVersion = 1;

Manifest manifestIn(const nlohmann::json& json) {
    Manifest manifest{json.at("project").get<std::string>(), json.at("title"), json.at("test_set").at("name"),
                      json.at("test_set").at("digest")};
    for (const auto& row : json.at("rows")) {
        manifest.rows.push_back({row.at("name"),
                                 row.at("blind"),
                                 {row.at("model"), row.at("recipe")},
                                 row.at("seeds"),
                                 row.value("shares_base", false)});
    }
    TableSettings& settings = manifest.settings;
    for (const NamedConvention& convention : namedConventions()) {
        convention.choose(settings.conventions,
                          json.at("conventions").at(convention.name).get<std::string>());
    }
    json.at("conventions").at("thresholds").get_to(settings.conventions.thresholds);
    json.at("conventions").at("depths").get_to(settings.conventions.depths);
    settings.seed = json.at("seed");
    settings.compares = json.at("compares_first_two");
    manifest.notes = json.at("notes");
    manifest.figuresDigest = json.at("figures_digest");
    return manifest;
}

bool fit(const Predictions& predictions, const TestSet& set) {
    return std::ranges::equal(
        predictions.byWording, set.wordings, [&](const Prediction& each, const Wording& wording) {
            return each.answer >= kNoAnswer && each.answer < std::ssize(set.queries[wording.query].options);
        });
}

/// The test set and the rows. Those that are not wanted get no seeds.
std::pair<TestSet, std::vector<Contender>> storedInputsOf(const Project& project, const Manifest& manifest,
                                                          const std::function<bool(std::size_t)>& isWanted) {
    const std::vector<TestSet> sets = project.testSets();
    const std::vector<PredictionRun> runs = project.predictionRuns();
    std::optional<TestSet> set;
    for (const TestSet& each : sets) {
        if (each.digest == manifest.testSetDigest && (!set || each.name == manifest.testSet)) {
            set = each;
        }
    }
    if (!set) {
        throw Error(project.folder().string(), "it does not hold the test set " + inQuotes(manifest.testSet));
    }
    TestSet whole = project.testSet(*set);
    std::vector<Contender> contenders;
    for (const Manifest::Row& row : manifest.rows) {
        contenders.push_back({row.name, row.isBlind, {}, row.sharesBase});
        if (!isWanted(contenders.size() - 1)) {
            continue;
        }
        for (const std::string& madeBy : row.seeds) {
            const auto run = std::ranges::find_if(runs, [&](const PredictionRun& each) {
                return each.setId == set->id && ModelName{each.model, each.recipe} == row.model &&
                       each.madeBy == madeBy;
            });
            if (run == runs.end()) {
                throw Error(project.folder().string(),
                            "it does not hold these predictions of " + inQuotes(row.name));
            }
            contenders.back().seeds.push_back(project.predictions(run->id));
            project.requireSound(fit(contenders.back().seeds.back(), whole));
        }
    }
    return {std::move(whole), std::move(contenders)};
}

} // namespace

std::vector<Case> casesOf(const Project& project, const Manifest& manifest, const FigureKey& key) {
    const auto [set, contenders] = storedInputsOf(project, manifest, [&](std::size_t row) {
        return row == key.row || row == 0 || (row == 1 && key.isDifference);
    });
    return casesOf(set, contenders, manifest.settings.conventions, key);
}

RobustnessTable tableOf(const Project& project, const Manifest& manifest, Progress& progress) {
    const auto [set, contenders] = storedInputsOf(project, manifest, [](std::size_t) { return true; });
    RobustnessTable table = robustnessTable(set, contenders, manifest.settings, progress);
    table.title = manifest.title;
    std::ranges::copy(manifest.notes, std::back_inserter(table.notes));
    return table;
}

std::string figuresDigestOf(const RobustnessTable& table) {
    std::string figures;
    const auto add = [&](const Estimate& estimate) {
        const Interval interval = estimate.interval.value_or(Interval());
        figures +=
            concat(fixed(estimate.value, 3), ' ', fixed(interval.low, 3), ' ', fixed(interval.high, 3), '\n');
    };
    for (const RobustnessRow& row : table.rows) {
        for (const auto& condition : row.cells) {
            for (const auto& cell : condition.second) {
                add(cell.second);
            }
        }
    }
    for (const Difference& difference : table.differences) {
        add(difference.estimate);
    }
    return digestOf(figures);
}

std::string serializeManifest(const Manifest& manifest, const std::filesystem::path& folder) {
    const Conventions& conventions = manifest.settings.conventions;
    nlohmann::ordered_json json{
        {"paralens_manifest", kManifestVersion},
        {"project", std::filesystem::proximate(manifest.project, folder).generic_string()},
        {"title", manifest.title},
        {"test_set", {{"name", manifest.testSet}, {"digest", manifest.testSetDigest}}},
        {"compares_first_two", manifest.settings.compares},
        {"seed", manifest.settings.seed},
        {"conventions", {{"thresholds", conventions.thresholds}, {"depths", conventions.depths}}}};
    for (const NamedConvention& convention : namedConventions()) {
        json["conventions"][std::string(convention.name)] = convention.chosenIn(conventions).name;
    }
    for (const Manifest::Row& row : manifest.rows) {
        json["rows"].push_back({{"name", row.name},
                                {"blind", row.isBlind},
                                {"model", row.model.model},
                                {"recipe", row.model.recipe},
                                {"seeds", row.seeds},
                                {"shares_base", row.sharesBase}});
    }
    json["notes"] = manifest.notes;
    json["figures_digest"] = manifest.figuresDigest;
    return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Manifest readManifest(const std::filesystem::path& file) {
    if (!std::filesystem::is_regular_file(file)) {
        throw Error(file.string(), "there is no such file");
    }
    try {
        const auto json = readJson(file);
        if (json.at("paralens_manifest").get<int>() > kManifestVersion) {
            throw Error(file.string(), "it is from a newer version", "Update ParaLens");
        }
        Manifest manifest = manifestIn(json);
        if (std::ssize(manifest.rows) < (manifest.settings.compares ? 2 : 1) ||
            std::ranges::any_of(manifest.rows, [](const Manifest::Row& row) { return row.seeds.empty(); })) {
            throw Error(file.string(), "it lacks a row, or a row's seeds");
        }
        manifest.project = file.parent_path() / manifest.project;
        return manifest;
    } catch (const nlohmann::json::exception& error) {
        throw Error(file.string(), std::string("it is not a manifest of ParaLens (") + error.what() + ")");
    }
}

} // namespace paralens
