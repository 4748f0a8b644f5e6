// The part of Project that holds what models predicted, and the losses that outside trainings logged.
#include "domain/blob.h"
#include "domain/json.h"
#include "store/detail/database.h"
#include "store/project.h"

namespace paralens {
namespace {

/// From the columns of the table `predictions` after its key.
Prediction predictionIn(Row& row) {
    return {row.integer() != 0,
            row.integer() != 0,
            row.optionalReal(),
            unpacked<ScoredSpan>(row.blob()),
            {static_cast<std::int32_t>(row.integer()), static_cast<std::int32_t>(row.integer())},
            unpacked<std::int32_t>(row.blob()),
            static_cast<int>(row.integer())};
}

} // namespace

std::vector<PredictionRun> Project::predictionRuns() const {
    std::vector<PredictionRun> runs;
    reading()->forEach(
        "SELECT id, set_id, model, recipe, imported, made_by, withdrawn FROM prediction_runs ORDER BY id",
        [&](Row& row) {
            runs.push_back({row.integer(), row.integer(), row.text(), row.text(), row.integer() != 0,
                            row.text(), row.integer() != 0});
        });
    return runs;
}

Predictions Project::predictions(std::int64_t runId) const {
    Predictions all;
    reading()->forEach(
        "SELECT caption_places, notes FROM prediction_runs WHERE id = ?",
        [&](Row& row) {
            all.captionPlaces = unpacked<CaptionPlace>(row.blob());
            parseJson(row.text()).get_to(all.notes);
        },
        runId);
    reading()->forEach(
        "SELECT missing, seen, score, spans, above, tied, top_videos, answer FROM predictions WHERE run_id = "
        "? "
        "ORDER BY position",
        [&](Row& row) { all.byWording.push_back(predictionIn(row)); }, runId);
    return all;
}

Prediction Project::prediction(std::int64_t runId, std::size_t wording) const {
    Prediction prediction;
    reading()->forEach(
        "SELECT missing, seen, score, spans, above, tied, top_videos, answer FROM predictions "
        "WHERE run_id = ? AND position = ?",
        [&](Row& row) { prediction = predictionIn(row); }, runId, wording);
    return prediction;
}

std::int64_t Project::addPredictions(const PredictionRun& run, const Predictions& predictions) {
    std::int64_t id = 0;
    atomically([&] {
        id = m_writer->integer(
            "UPDATE prediction_runs SET withdrawn = 0 WHERE set_id = ? AND model = ? AND recipe = ? AND "
            "made_by = ? "
            "RETURNING id",
            run.setId, run.model, run.recipe, run.madeBy);
        if (id != 0) {
            return;
        }
        const std::string notes =
            nlohmann::json(predictions.notes).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        id = m_writer->integer(
            "INSERT INTO prediction_runs VALUES (NULL, ?, ?, ?, ?, ?, 0, ?, ?) RETURNING id", run.setId,
            run.model, run.recipe, run.imported, run.madeBy, notes,
            std::as_bytes(std::span(predictions.captionPlaces)));
        for (std::size_t position = 0; const Prediction& each : predictions.byWording) {
            m_writer->run("INSERT INTO predictions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, position++,
                          each.missing, each.seenInTraining, each.score, std::as_bytes(std::span(each.spans)),
                          each.place.above, each.place.tied, std::as_bytes(std::span(each.topVideos)),
                          each.answer);
        }
    });
    return id;
}

void Project::withdrawPredictions(std::int64_t runId) {
    atomically([&] { m_writer->run("UPDATE prediction_runs SET withdrawn = 1 WHERE id = ?", runId); });
}

std::vector<ModelName> Project::modelsWithLosses() const {
    std::vector<ModelName> models;
    reading()->forEach("SELECT model, recipe FROM loss_logs ORDER BY id",
                       [&](Row& row) { models.push_back({row.text(), row.text()}); });
    return models;
}

std::vector<LossRecord> Project::losses(const ModelName& name, const std::string& queryId) const {
    std::vector<LossRecord> records;
    reading()->forEach(
        "SELECT step, positive, weight, component, loss FROM loss_logs JOIN losses ON log_id = id "
        "WHERE model = ? AND recipe = ? AND query_id = ? ORDER BY step, positive",
        [&](Row& row) {
            const LossRecord record{row.integer(), queryId, row.text(), row.real()};
            if (records.empty() || records.back().step != record.step ||
                records.back().positive != record.positive) {
                records.push_back(record);
            }
            const auto component = static_cast<Component>(row.integer());
            records.back().losses[component] = row.real();
        },
        name.model, name.recipe, queryId);
    return records;
}

void Project::setLosses(const ModelName& name, std::span<const LossRecord> records) {
    atomically([&] {
        m_writer->run("DELETE FROM loss_logs WHERE model = ? AND recipe = ?", name.model, name.recipe);
        const std::int64_t id = m_writer->integer("INSERT INTO loss_logs VALUES (NULL, ?, ?) RETURNING id",
                                                  name.model, name.recipe);
        for (const LossRecord& record : records) {
            for (const auto& [component, loss] : record.losses) {
                m_writer->run("REPLACE INTO losses VALUES (?, ?, ?, ?, ?, ?, ?)", id, record.queryId,
                              record.step, record.positive, component, record.weight, loss);
            }
        }
    });
}

} // namespace paralens
