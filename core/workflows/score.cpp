#include "workflows/score.h"

#include "domain/error.h"
#include "domain/text.h"
#include "metrics/blind.h"
#include "workflows/evaluation/matching.h"
#include "workflows/import/dataset.h"

#include <future>
#include <unordered_map>

namespace paralens {
namespace {

struct Truth {
    std::string fileName;
    TestSet set;
    std::vector<ListedWording> listed;
};

Truth readTruth(const ScoreRequest& request, std::vector<ImportNote>& notes) {
    Dataset dataset = readDataset(request.truth, request.columns, {});
    std::unordered_map<std::string, double> lengths;
    std::set<std::string> chosenVideos;
    for (const VideoDetails& details : dataset.details) {
        lengths[details.name] = std::max(lengths[details.name], details.seconds);
        if (!details.split.empty()) {
            chosenVideos.insert(details.name);
        }
    }
    Truth truth;
    std::vector<Query> queries;
    for (auto& [fileName, file, split] : dataset.sources) {
        queries.reserve(queries.size() + file.rows.size());
        truth.listed.reserve(truth.listed.size() + file.rows.size());
        for (QueryRow& row : file.rows) {
            Query& query = row.query;
            if ((dataset.hasLists && !chosenVideos.contains(query.videoName)) ||
                (!request.split.empty() && query.split != standardSplit(request.split))) {
                continue;
            }
            truth.fileName = fileName;
            query.videoSeconds = query.videoSeconds > 0 ? query.videoSeconds : lengths[query.videoName];
            std::optional<ImportNote> note;
            if (!row.problem.empty() || !query.labelled) {
                note = {ImportNote::Kind::SetAside, fileName, row.line,
                        query.labelled ? row.problem : "it has no label"};
            } else if (request.conventions.truth == Conventions::Truth::Clipped) {
                note = clippingNote(query, query.videoSeconds, fileName, row.line);
            }
            if (note) {
                notes.push_back(*note);
            }
            truth.listed.push_back({query.id, query.videoName});
            if (!note || note->kind != ImportNote::Kind::SetAside) {
                truth.listed.back().wording = queries.size();
                queries.push_back(std::move(query));
            }
        }
    }
    if (queries.empty()) {
        throw Error(request.truth.front().string(),
                    !notes.empty()
                        ? concat("no query can be scored; on line ", notes[0].line, ", ", notes[0].detail)
                    : request.split.empty() ? "it holds no query to score"
                                            : "it puts no query in the split " + inQuotes(request.split));
    }
    truth.set = originalsOf(std::move(queries));
    return truth;
}

} // namespace

ScoreReport scoreFiles(const ScoreRequest& request, Progress& progress) {
    ScoreReport report;
    std::future first = std::async(std::launch::async, readPredictionFile, request.predictions.at(0));
    const Truth truth = readTruth(request, report.notes);
    const std::size_t setAside = truth.listed.size() - truth.set.queries.size();
    std::vector<Contender> contenders;
    for (const std::vector<std::filesystem::path>& files : {request.predictions, request.against}) {
        for (const std::filesystem::path& file : files) {
            if (&file == files.data()) {
                contenders.push_back({file.filename().string()});
            }
            progress.report("Reading predictions");
            contenders.back().seeds.push_back(
                matchPredictions(first.valid() ? first.get() : readPredictionFile(file),
                                 file.filename().string(), truth.set, truth.listed, report.notes));
        }
    }
    for (const Blindness blindness : kBlindnesses) {
        contenders.push_back({std::string(nameOf(blindness)), true});
        contenders.back().seeds.push_back(blindPredictions(truth.set, {}, blindness));
    }
    report.table = robustnessTable(truth.set, contenders,
                                   {request.conventions, request.seed, !request.against.empty()}, progress);
    report.table.title = contenders.front().name + " on " + truth.fileName;
    if (setAside > 0) {
        report.table.notes.push_back(
            concat("Rows of the truth that were set aside, and are not scored: ", setAside, '.'));
    }
    return report;
}

} // namespace paralens
