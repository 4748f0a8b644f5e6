#include "workflows/evaluation/matching.h"

#include "domain/error.h"
#include "domain/text.h"
#include "files/files.h"
#include "metrics/ranks.h"
#include "workflows/evaluation/row_matcher.h"
#include "workflows/evaluation/suspicions.h"

#include <numeric>
#include <unordered_map>

namespace paralens {
namespace {

/// For each of the set's videos, its column in a matrix with that many. Empty if no layout has that many.
std::vector<std::size_t> columnsOfVideos(const TestSet& set, std::span<const ListedWording> listed,
                                         std::size_t columns, std::size_t& distinctVideos) {
    std::unordered_map<std::string_view, std::size_t> byName;
    std::vector<std::size_t> ofName(set.videoCount());
    std::vector<std::size_t> ofRow(set.videoCount(), listed.size());
    for (std::size_t row = 0; row < listed.size(); ++row) {
        const std::size_t column = byName.try_emplace(listed[row].videoName, byName.size()).first->second;
        if (listed[row].wording) {
            if (const std::size_t video = set.videoOf[set.wordings[*listed[row].wording].query];
                row < ofRow[video]) {
                ofRow[video] = row;
                ofName[video] = column;
            }
        }
    }
    distinctVideos = byName.size();
    return columns == distinctVideos ? ofName : columns == listed.size() ? ofRow : std::vector<std::size_t>();
}

/// The matrix with the rows of captionsOf, and a column for each of the set's videos.
Matrix rearranged(Matrix scores, const std::string& fileName, const TestSet& set,
                  std::span<const ListedWording> listed) {
    const std::vector<std::size_t> captions = captionsOf(set);
    if (captions.empty()) {
        throw Error(fileName,
                    "it is a matrix of scores, but the queries are not captions to retrieve videos by");
    }
    std::size_t videos = 0;
    const std::vector<std::size_t> columns = columnsOfVideos(set, listed, scores.columns, videos);
    if (scores.rows() != listed.size() || columns.empty()) {
        throw Error(
            fileName,
            concat("it has ", scores.rows(), " rows and ", scores.columns, " columns, but the queries have ",
                   listed.size(), " texts and ", videos, " videos"),
            scores.rows() == videos && scores.columns == listed.size() ? "Save it as texts by videos"
            : scores.rows() == set.queries.size() && set.wordings.size() > set.queries.size()
                ? "If it covers the originals alone, name their split in place of a test set"
                : "");
    }
    std::vector<std::size_t> rowOf(set.wordings.size());
    for (std::size_t row = 0; row < listed.size(); ++row) {
        if (listed[row].wording) {
            rowOf[*listed[row].wording] = row;
        }
    }
    if (captions.size() == listed.size() && std::ranges::is_sorted(rowOf) &&
        columns.size() == scores.columns && std::ranges::is_sorted(columns)) {
        return scores;
    }
    Matrix ordered{columns.size()};
    ordered.values.reserve(captions.size() * columns.size());
    for (const std::size_t index : captions) {
        for (const std::size_t column : columns) {
            ordered.values.push_back(scores.at(rowOf[index], column));
        }
    }
    return ordered;
}

} // namespace

Predictions readPredictions(const std::filesystem::path& file, const TestSet& set,
                            std::span<const ListedWording> listed, std::vector<ImportNote>& notes) {
    return matchPredictions(readPredictionFile(file), file.filename().string(), set, listed, notes);
}

Predictions matchPredictions(PredictionFile read, const std::string& name, const TestSet& set,
                             std::span<const ListedWording> listed, std::vector<ImportNote>& notes) {
    Predictions predictions{std::vector<Prediction>(set.wordings.size())};
    if (read.scores.rows() > 0) {
        addRanks(set, rearranged(std::move(read.scores), name, set, listed), predictions);
    } else {
        matchRows(read.rows, name, set, listed, predictions, notes);
    }
    for (std::size_t row = 0; row < listed.size(); ++row) {
        if (const auto& [id, video, wording] = listed[row];
            wording && predictions.byWording[*wording].missing) {
            notes.push_back({ImportNote::Kind::MissingPrediction, name, 0,
                             concat("none for ", id.empty() ? concat("entry ", row + 1) : "id " + id, ", ",
                                    inQuotes(set.wordings[*wording].text), "; it counts as a miss")});
        }
    }
    for (const std::string& suspicion : suspicionsAbout(set, predictions)) {
        notes.push_back({ImportNote::Kind::Suspect, name, 0, suspicion});
        predictions.notes.push_back(suspicion);
    }
    return predictions;
}

std::string digestOf(const Predictions& predictions) {
    std::string bytes;
    const auto add = [&bytes](const auto& values) {
        bytes.append(reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes());
    };
    for (const Prediction& each : predictions.byWording) {
        add(std::array<double, 5>{each.missing ? 1.0 : 0.0, each.score.value_or(0), 1.0 * each.place.above,
                                  1.0 * each.place.tied, 1.0 * each.answer});
        add(each.spans);
        add(each.topVideos);
    }
    return digestOf(bytes);
}

} // namespace paralens
