// The part of Project that holds what is made from texts: variants and embeddings.
#include "domain/blob.h"
#include "store/detail/database.h"
#include "store/project.h"

#include <algorithm>

namespace paralens {
namespace {

std::span<const std::byte> bytesOfFloats(const std::vector<float>& values) {
    return std::as_bytes(std::span(values));
}

} // namespace

std::optional<VariantSet> Project::variantSet(const Anchor& anchor, const std::string& madeBy) const {
    const std::int64_t id =
        reading()->integer("SELECT id FROM variant_sets WHERE anchor = ? AND answer = ? AND made_by = ?",
                           anchor.text, anchor.answer, madeBy);
    if (id == 0) {
        return std::nullopt;
    }
    VariantSet set{.negativesAreAnswers = !anchor.answer.empty()};
    reading()->forEach(
        "SELECT remark FROM variant_sets WHERE id = ?", [&](Row& row) { set.remark = row.text(); }, id);
    reading()->forEach(
        "SELECT text, kind, step, component, generator, parent, mean_log_probability, entailment, rouge_l, "
        "tree_distance, rejection, s1, s2, weight, prompt, model, fault, forward_entailment, fluency_loss, "
        "embedding, mutual_entailment FROM variants WHERE set_id = ? ORDER BY position",
        [&](Row& row) {
            set.variants.push_back({row.text(),
                                    static_cast<VariantKind>(row.integer()),
                                    static_cast<Step>(row.integer()),
                                    static_cast<Component>(row.integer()),
                                    row.text(),
                                    static_cast<int>(row.integer()),
                                    row.optionalReal(),
                                    row.optionalReal(),
                                    row.optionalReal(),
                                    row.optionalReal(),
                                    row.text(),
                                    row.real(),
                                    row.real(),
                                    row.real(),
                                    row.text(),
                                    row.text(),
                                    row.text(),
                                    row.optionalReal(),
                                    row.optionalReal(),
                                    unpacked<float>(row.blob()),
                                    unpacked<float>(row.blob())});
        },
        id);
    reading()->forEach(
        "SELECT word, s1, component FROM words WHERE set_id = ? ORDER BY position",
        [&](Row& row) {
            set.words.push_back({row.text(), row.real(), static_cast<Component>(row.integer())});
        },
        id);
    reading()->forEach(
        "SELECT text, owner, generator, contradiction, rejection, cluster, map_x, map_y, entailment, fault, "
        "embedding, mutual_entailment FROM attributes WHERE set_id = ? ORDER BY position",
        [&](Row& row) {
            set.attributes.push_back({row.text(), row.text(), row.text(), row.real(), row.text(),
                                      static_cast<int>(row.integer()), row.real(), row.real(), row.real(),
                                      row.text(), unpacked<float>(row.blob()), unpacked<float>(row.blob())});
        },
        id);
    return set;
}

void Project::addVariantSet(const Anchor& anchor, const std::string& madeBy, const VariantSet& set) {
    atomically([&] {
        const std::int64_t id =
            m_writer->integer("INSERT OR IGNORE INTO variant_sets VALUES (NULL, ?, ?, ?, ?) RETURNING id",
                              anchor.text, anchor.answer, madeBy, set.remark);
        if (id == 0) {
            return;
        }
        for (int position = 0; const Variant& each : set.variants) {
            m_writer->run(
                "INSERT INTO variants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                "?, ?)",
                id, position++, each.text, each.kind, each.step, each.component, each.generator, each.parent,
                each.meanLogProbability, each.entailment, each.rougeL, each.treeDistance, each.rejection,
                each.s1, each.s2, each.weight, each.prompt, each.model, each.fault, each.forwardEntailment,
                each.fluencyLoss, bytesOfFloats(each.embedding), bytesOfFloats(each.mutualEntailment));
        }
        for (int position = 0; const WordWeight& each : set.words) {
            m_writer->run("INSERT INTO words VALUES (?, ?, ?, ?, ?)", id, position++, each.word, each.s1,
                          each.component);
        }
        for (int position = 0; const Attribute& each : set.attributes) {
            m_writer->run("INSERT INTO attributes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id,
                          position++, each.text, each.owner, each.generator, each.contradiction,
                          each.rejection, each.cluster, each.mapX, each.mapY, each.entailment, each.fault,
                          bytesOfFloats(each.embedding), bytesOfFloats(each.mutualEntailment));
        }
    });
}

std::vector<std::string> Project::variantSetMakers(const Anchor& anchor) const {
    std::vector<std::string> makers;
    reading()->forEach(
        "SELECT made_by FROM variant_sets WHERE anchor = ? AND answer = ? ORDER BY id DESC",
        [&](Row& row) { makers.push_back(row.text()); }, anchor.text, anchor.answer);
    return makers;
}

std::string Project::rewriteSettings() const {
    std::string json;
    reading()->forEach("SELECT json FROM rewrite_settings", [&](Row& row) { json = row.text(); });
    return json;
}

void Project::setRewriteSettings(const std::string& json) {
    atomically([&] { m_writer->run("INSERT OR REPLACE INTO rewrite_settings VALUES (1, ?)", json); });
}

std::vector<std::pair<std::string, std::string>> Project::trainingParaphrases() const {
    std::vector<std::pair<std::string, std::string>> pairs;
    reading()->forEach(
        "SELECT queries.text, min(outside_variants.text) FROM outside_variants JOIN queries ON id = query_id "
        "WHERE split = ? AND kind = ? GROUP BY queries.text ORDER BY queries.text",
        [&](Row& row) {
            std::string original = row.text();
            pairs.emplace_back(std::move(original), row.text());
        },
        kTrainSplit, VariantKind::Positive);
    return pairs;
}

std::vector<float> Project::textEmbedding(const std::string& encoder, const std::string& text) const {
    std::vector<float> embedding;
    reading()->forEach(
        "SELECT embedding FROM text_embeddings WHERE encoder = ? AND text = ?",
        [&](Row& row) { embedding = unpacked<float>(row.blob()); }, encoder, text);
    return embedding;
}

void Project::addTextEmbeddings(const std::string& encoder, std::span<const std::string> texts,
                                const Matrix& embeddings) {
    atomically([&] {
        for (std::size_t index = 0; index < texts.size(); ++index) {
            m_writer->run("INSERT OR IGNORE INTO text_embeddings VALUES (?, ?, ?)", encoder, texts[index],
                          std::as_bytes(embeddings.row(index)));
        }
    });
}

} // namespace paralens
