// The part of Project that holds queries, where they came from, and the variants that people gave them.
#include "domain/blob.h"
#include "domain/json.h"
#include "store/detail/database.h"
#include "store/project.h"

namespace paralens {

std::vector<Query> Project::queries() const {
    std::vector<Query> queries;
    reading()->forEach(
        "SELECT id, video_name, video_id, text, split, start_seconds, end_seconds, options, answer, "
        "other_spans, type, video_seconds, labelled FROM queries ORDER BY rowid",
        [&](Row& row) {
            Query query{row.text(), row.text(), row.integer(), row.text(), row.text()};
            const auto start = row.optionalReal();
            const auto end = row.optionalReal();
            if (start && end) {
                query.span = {*start, *end};
            }
            if (const std::string options = row.text(); options != "[]") {
                parseJson(options).get_to(query.options);
            }
            query.answer = static_cast<int>(row.integer());
            query.otherSpans = unpacked<Span>(row.blob());
            query.type = row.text();
            query.videoSeconds = row.real();
            query.labelled = row.integer() != 0;
            requireSound(query.isPossible());
            queries.push_back(std::move(query));
        });
    return queries;
}

std::vector<std::string> Project::splits() const {
    std::vector<std::string> names;
    reading()->forEach(
        "SELECT DISTINCT split FROM queries WHERE split != ? ORDER BY split != 'test', split != 'val', split",
        [&](Row& row) { names.push_back(row.text()); }, kTypedSplit);
    return names;
}

bool Project::hasOnlyWholeVideoQueries() const {
    return reading()->integer(
               "SELECT EXISTS (SELECT 1 FROM queries WHERE split != ?) AND NOT EXISTS "
               "(SELECT 1 FROM queries WHERE start_seconds IS NOT NULL OR (NOT labelled AND options = '[]'))",
               kTypedSplit) != 0;
}

void Project::saveQuery(const Query& query) {
    atomically([&] {
        m_writer->run(
            "INSERT INTO queries VALUES (?1, ?2, iif(?3 > 0, ?3, NULL), ?4, ?5, ?6, ?7, ?8, ?9, "
            "coalesce(?10, ''), "
            "?11, ?12, ?13) ON CONFLICT (id) DO UPDATE SET video_id = iif(?3 > 0, ?3, NULL), split = ?5",
            query.id, query.videoName, query.videoId, query.text, query.split,
            query.span ? std::optional(query.span->startSeconds) : std::nullopt,
            query.span ? std::optional(query.span->endSeconds) : std::nullopt,
            nlohmann::json(query.options).dump(), query.answer, std::as_bytes(std::span(query.otherSpans)),
            query.type, query.videoSeconds, query.labelled);
    });
}

void Project::removeTypedQuery(const std::string& id) {
    atomically([&] { m_writer->run("DELETE FROM queries WHERE id = ? AND split = ?", id, kTypedSplit); });
}

std::int64_t Project::saveSource(const QuerySource& source) {
    std::int64_t id = 0;
    atomically([&] {
        id = m_writer->integer(
            "INSERT INTO sources VALUES (NULL, ?, ?) ON CONFLICT DO UPDATE SET format = format RETURNING id",
            source.format, source.layout);
    });
    return id;
}

QuerySource Project::source(std::int64_t id) const {
    QuerySource source;
    reading()->forEach(
        "SELECT format, layout FROM sources WHERE id = ?",
        [&](Row& row) { source = {row.text(), row.text()}; }, id);
    return source;
}

void Project::addRecord(const std::string& queryId, const QueryRecord& record) {
    atomically([&] {
        m_writer->run("INSERT OR IGNORE INTO query_records VALUES (?, ?, ?, ?)", queryId, record.sourceId,
                      record.nativeId, record.record);
    });
}

QueryRecord Project::record(const std::string& queryId) const {
    QueryRecord record;
    reading()->forEach(
        "SELECT source_id, native_id, record FROM query_records WHERE query_id = ?",
        [&](Row& row) { record = {row.integer(), row.text(), row.text()}; }, queryId);
    return record;
}

std::vector<Variant> Project::outsideVariants(const std::string& queryId) const {
    std::vector<Variant> variants;
    reading()->forEach(
        "SELECT text, kind, step, component, generator FROM outside_variants WHERE query_id = ? ORDER BY "
        "rowid",
        [&](Row& row) {
            variants.push_back({row.text(), static_cast<VariantKind>(row.integer()),
                                static_cast<Step>(row.integer()), static_cast<Component>(row.integer()),
                                row.text(), 0});
        },
        queryId);
    return variants;
}

bool Project::addOutsideVariant(const std::string& queryId, const Variant& variant) {
    bool added = false;
    atomically([&] {
        added = m_writer->integer(
                    "INSERT OR IGNORE INTO outside_variants VALUES (?, ?, ?, ?, ?, ?) RETURNING 1", queryId,
                    variant.text, variant.kind, variant.step, variant.component, variant.generator) != 0;
    });
    return added;
}

void Project::removeOutsideVariant(const std::string& queryId, const Variant& variant) {
    atomically([&] {
        m_writer->run("DELETE FROM outside_variants WHERE query_id = ? AND text = ? AND kind = ?", queryId,
                      variant.text, variant.kind);
    });
}

} // namespace paralens
