#include "domain/text.h"
#include "external/loss_log.h"
#include "files/files.h"
#include "workflows/evaluation/matching.h"
#include "workflows/evaluation/test_sets.h"
#include "workflows/export.h"
#include "workflows/import/steps.h"
#include "workflows/models/roster.h"

#include <unordered_set>

namespace paralens {
namespace {

TestSet setOfPredictions(Project& project, const std::string& name, const std::string& split) {
    std::vector<TestSet> named = project.testSets();
    std::erase_if(named, [](const TestSet& set) { return !set.namedByUser; });
    if (name.empty() && (named.empty() || !split.empty())) {
        return storedUnnamed(project, originalsInSplit(loadCorpus(project, SpanForm::Raw), split));
    }
    return testSetNamed(project, name);
}

/// For each of the set's wordings, whether a query of the training split has it.
std::vector<bool> wordingsInTraining(const Project& project, const TestSet& set) {
    std::unordered_set<std::string> trained;
    for (const Query& query : project.queries()) {
        if (query.split == kTrainSplit) {
            trained.insert(wordingKey(query.text));
        }
    }
    std::vector<bool> seen(set.wordings.size());
    for (std::size_t index = 0; index < seen.size() && !trained.empty(); ++index) {
        seen[index] = trained.contains(wordingKey(set.wordings[index].text));
    }
    return seen;
}

void importLosses(Project& project, const std::filesystem::path& file, const ModelName& model,
                  ImportReport& report) {
    std::unordered_set<std::string> ids;
    std::ranges::transform(project.queries(), std::inserter(ids, ids.end()), &Query::id);
    std::vector<LossRecord> records = readLossLog(file);
    const auto unknown =
        std::erase_if(records, [&](const LossRecord& record) { return !ids.contains(record.queryId); });
    if (records.empty()) {
        throw Error(file.string(), "none of its records names a query of the project");
    }
    if (unknown > 0) {
        report.notes.push_back({ImportNote::Kind::SetAside, file.filename().string(), 0,
                                concat(unknown, " of its records name no query of the project")});
    }
    project.setLosses(model, records);
    report.lossRecords += static_cast<int>(records.size());
}

} // namespace

void importPredictions(Project& project, const PredictionImport& request, const std::string& split,
                       ImportReport& report) {
    if (request.files.empty() && request.lossLog.empty()) {
        return;
    }
    const ModelName model = ModelRoster(project).nameForImport(request.model, !request.files.empty());
    if (!request.lossLog.empty()) {
        importLosses(project, request.lossLog, model, report);
    }
    if (request.files.empty()) {
        return;
    }
    const TestSet set = setOfPredictions(project, request.testSet, split);
    const std::vector<ListedWording> listed = exportedQueries(project, set).listed;
    const std::vector<bool> seen = wordingsInTraining(project, set);
    std::unordered_set<std::string> present;
    for (const PredictionRun& run : project.predictionRuns()) {
        if (run.setId == set.id && ModelName{run.model, run.recipe} == model && !run.withdrawn) {
            present.insert(run.madeBy);
            if (request.replaces) {
                project.withdrawPredictions(run.id);
            }
        }
    }
    for (const std::filesystem::path& file : request.files) {
        Predictions predictions = readPredictions(file, set, listed, report.notes);
        for (std::size_t index = 0; index < seen.size(); ++index) {
            predictions.byWording[index].seenInTraining = seen[index];
        }
        // By what they say, so that the same predictions saved another way do not pass for another seed.
        const std::string digest = digestOf(predictions);
        project.addPredictions({0, set.id, model.model, model.recipe, true, digest}, predictions);
        report.coverage.push_back(
            {file.filename().string(), model.label(), set.name,
             set.wordings.size() - std::ranges::count_if(predictions.byWording, &Prediction::missing),
             set.wordings.size(), !present.insert(digest).second});
    }
}

} // namespace paralens
