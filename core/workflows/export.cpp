#include "workflows/export.h"

#include "domain/json.h"
#include "external/training_pack.h"
#include "files/files.h"
#include "workflows/evaluation/test_sets.h"
#include "workflows/rewrite.h"

namespace paralens {

ExportedQueries exportedQueries(const Project& project, const TestSet& set) {
    std::vector<QueryRecord> records;
    std::ranges::transform(set.queries, std::back_inserter(records),
                           [&](const Query& query) { return project.record(query.id); });
    const bool isNative =
        records.front().sourceId != 0 &&
        std::ranges::count(records, records.front().sourceId, &QueryRecord::sourceId) == std::ssize(records);
    const QuerySource source = isNative ? project.source(records.front().sourceId) : QuerySource();
    std::vector<RowToWrite> rows;
    for (const Wording& wording : set.wordings) {
        RowToWrite& row = rows.emplace_back(RowToWrite{set.asked(wording), {}, wording.number});
        if (isNative) {
            row.query.id = records[wording.query].nativeId;
            row.record = records[wording.query].record;
        }
    }
    ExportedQueries exported{isNative ? source.format : "table",
                             writeQueries(source.format, source.layout, rows)};
    for (const std::size_t index : exported.written.order) {
        exported.listed.push_back({exported.written.ids.empty() ? std::string() : exported.written.ids[index],
                                   rows[index].query.videoName, index});
    }
    return exported;
}

ExportReport exportTestSet(const Project& project, const std::string& setName, std::filesystem::path file) {
    const TestSet set = testSetNamed(project, setName);
    const ExportedQueries exported = exportedQueries(project, set);
    std::string key;
    for (std::size_t row = 0; const auto& [id, video, index] : exported.listed) {
        const Wording& wording = set.wordings[*index];
        const std::string& original = set.queries[wording.query].id;
        const nlohmann::ordered_json entry{{"row", row++},
                                           {"id", !id.empty()           ? id
                                                  : wording.number != 0 ? std::to_string(wording.number)
                                                                        : original},
                                           {"original", original},
                                           {"video", video},
                                           {"kind", nameOf(wording.kind)},
                                           {"step", nameOf(wording.step)},
                                           {"component", nameOf(wording.component)},
                                           {"generator", wording.generator},
                                           {"text", wording.text}};
        key += entry.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    }
    if (!file.has_extension()) {
        file += exported.written.extension;
    }
    const std::filesystem::path keyFile = std::filesystem::path(file).replace_extension(".key.jsonl");
    writeAtomically(file, exported.written.bytes);
    writeAtomically(keyFile, key);
    return {{file, keyFile}, exported.format, exported.listed.size()};
}

ExportReport exportTrainingPack(Workspace& workspace, const std::string& split,
                                const std::filesystem::path& file, std::uint64_t seed, Progress& progress) {
    const Corpus corpus = loadCorpus(workspace.project());
    std::vector<Query> queries = corpus.split(split.empty() ? std::string(kTrainSplit) : split);
    std::vector<VariantSet> sets = rewriteQueries(workspace, queries, seed, progress);
    const Moments moments(corpus.queries);
    std::vector<PackItem> items;
    for (std::size_t index = 0; index < queries.size(); ++index) {
        sets[index].rejectNegativesAmong(moments.textsOf(queries[index]));
        items.push_back({std::move(queries[index]), std::move(sets[index])});
    }
    writeAtomically(file, trainingPack(items));
    return {{file}, "training pack", items.size()};
}

} // namespace paralens
