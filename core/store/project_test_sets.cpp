// The part of Project that holds frozen test sets.
#include "store/detail/database.h"
#include "store/project.h"

namespace paralens {
namespace {

/// From the columns number, text, kind, step, component, generator and outside.
Wording wordingIn(Row& row) {
    return {0,
            row.integer(),
            row.text(),
            static_cast<VariantKind>(row.integer()),
            static_cast<Step>(row.integer()),
            static_cast<Component>(row.integer()),
            row.text(),
            row.integer() != 0};
}

} // namespace

std::vector<TestSet> Project::testSets() const {
    std::vector<TestSet> sets;
    reading()->forEach(
        "SELECT id, name, split, digest, named_by_user FROM test_sets ORDER BY id", [&](Row& row) {
            sets.push_back({row.integer(), row.text(), row.text(), row.text(), row.integer() != 0});
        });
    return sets;
}

TestSet Project::testSet(TestSet heading) const {
    std::unordered_map<std::string, Query> byId;
    for (Query& query : queries()) {
        byId.try_emplace(query.id, std::move(query));
    }
    reading()->forEach(
        "SELECT query_id, video, video_seconds FROM test_queries WHERE set_id = ? ORDER BY position",
        [&](Row& row) {
            heading.queries.push_back(std::move(byId.at(row.text())));
            heading.videoOf.push_back(row.integer());
            heading.queries.back().videoSeconds = row.real();
        },
        heading.id);
    std::size_t originals = 0;
    reading()->forEach(
        "SELECT number, text, kind, step, component, generator, outside FROM test_wordings WHERE set_id = ? "
        "ORDER BY position",
        [&](Row& row) {
            Wording& wording = heading.wordings.emplace_back(wordingIn(row));
            originals += wording.kind == VariantKind::Original ? 1 : 0;
            requireSound(originals >= 1 && originals <= heading.queries.size());
            wording.query = originals - 1;
        },
        heading.id);
    requireSound(originals == heading.queries.size());
    return heading;
}

std::int64_t Project::addTestSet(const TestSet& set) {
    std::int64_t id = 0;
    atomically([&] {
        id = m_writer->integer("INSERT INTO test_sets VALUES (NULL, ?, ?, ?, ?) RETURNING id", set.name,
                               set.split, set.digest, set.namedByUser);
        const std::vector<std::size_t> offsets = set.wordingOffsets();
        for (std::size_t position = 0; const Query& query : set.queries) {
            m_writer->run("INSERT INTO test_queries VALUES (?, ?, ?, ?, ?, ?, ?)", id, position, query.id,
                          set.videoOf[position], query.videoSeconds, offsets[position],
                          offsets[position + 1]);
            ++position;
        }
        for (std::size_t position = 0; const Wording& each : set.wordings) {
            m_writer->run("INSERT INTO test_wordings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id, position++,
                          each.number, each.text, each.kind, each.step, each.component, each.generator,
                          each.isOutside);
        }
    });
    return id;
}

std::map<std::size_t, Wording> Project::frozenWordings(std::int64_t setId, const std::string& queryId) const {
    std::map<std::size_t, Wording> wordings;
    reading()->forEach(
        "SELECT w.position, number, text, kind, step, component, generator, outside FROM test_queries q "
        "CROSS JOIN test_wordings w ON w.set_id = q.set_id AND w.position >= first_wording AND w.position < "
        "end_wording "
        "WHERE q.set_id = ? AND query_id = ?",
        [&](Row& row) {
            const std::size_t position = row.integer();
            wordings[position] = wordingIn(row);
        },
        setId, queryId);
    return wordings;
}

std::vector<std::string> Project::queriesOnFrozenVideos(std::int64_t setId) const {
    std::vector<std::string> ids;
    reading()->forEach(
        "SELECT query_id FROM test_queries WHERE set_id = ? GROUP BY video ORDER BY video",
        [&](Row& row) { ids.push_back(row.text()); }, setId);
    return ids;
}

} // namespace paralens
