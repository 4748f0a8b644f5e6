// The part of Project that holds what is made from texts: variants and embeddings.
#include "store/detail/database.h"
#include "store/project.h"

#include <cstring>

namespace paralens {

std::optional<VariantSet> Project::variantSet(const Anchor& anchor, const std::string& madeBy) const {
    const std::scoped_lock lock(m_readMutex);
    const std::int64_t id =
        m_reader->integer("SELECT id FROM variant_sets WHERE anchor = ? AND answer = ? AND made_by = ?",
                          anchor.text, anchor.answer, madeBy);
    if (id == 0) {
        return std::nullopt;
    }
    VariantSet set{.negativesAreAnswers = !anchor.answer.empty()};
    m_reader->forEach(
        "SELECT text, kind, step, component, generator, parent, mean_log_probability, entailment, rouge_l, "
        "tree_distance, rejection, s1, s2, weight FROM variants WHERE set_id = ? ORDER BY position",
        [&](Row& row) {
            set.variants.push_back({row.text(), static_cast<VariantKind>(row.integer()),
                                    static_cast<Step>(row.integer()), static_cast<Component>(row.integer()),
                                    row.text(), static_cast<int>(row.integer()), row.optionalReal(),
                                    row.optionalReal(), row.optionalReal(), row.optionalReal(), row.text(),
                                    row.real(), row.real(), row.real()});
        },
        id);
    m_reader->forEach(
        "SELECT word, s1, component FROM words WHERE set_id = ? ORDER BY position",
        [&](Row& row) {
            set.words.push_back({row.text(), row.real(), static_cast<Component>(row.integer())});
        },
        id);
    m_reader->forEach(
        "SELECT text, owner, generator, contradiction, rejection, cluster, map_x, map_y FROM attributes "
        "WHERE set_id = ? ORDER BY position",
        [&](Row& row) {
            set.attributes.push_back({row.text(), row.text(), row.text(), row.real(), row.text(),
                                      static_cast<int>(row.integer()), row.real(), row.real()});
        },
        id);
    return set;
}

void Project::addVariantSet(const Anchor& anchor, const std::string& madeBy, const VariantSet& set) {
    atomically([&] {
        const std::int64_t id =
            m_writer->integer("INSERT OR IGNORE INTO variant_sets VALUES (NULL, ?, ?, ?) RETURNING id",
                              anchor.text, anchor.answer, madeBy);
        if (id == 0) {
            return;
        }
        for (int position = 0; const Variant& each : set.variants) {
            m_writer->run("INSERT INTO variants VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id,
                          position++, each.text, each.kind, each.step, each.component, each.generator,
                          each.parent, each.meanLogProbability, each.entailment, each.rougeL,
                          each.treeDistance, each.rejection, each.s1, each.s2, each.weight);
        }
        for (int position = 0; const WordWeight& each : set.words) {
            m_writer->run("INSERT INTO words VALUES (?, ?, ?, ?, ?)", id, position++, each.word, each.s1,
                          each.component);
        }
        for (int position = 0; const Attribute& each : set.attributes) {
            m_writer->run("INSERT INTO attributes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", id, position++,
                          each.text, each.owner, each.generator, each.contradiction, each.rejection,
                          each.cluster, each.mapX, each.mapY);
        }
    });
}

std::vector<float> Project::textEmbedding(const std::string& encoder, const std::string& text) const {
    const std::scoped_lock lock(m_readMutex);
    std::vector<float> embedding;
    m_reader->forEach(
        "SELECT embedding FROM text_embeddings WHERE encoder = ? AND text = ?",
        [&](Row& row) {
            const std::span<const std::byte> bytes = row.blob();
            embedding.resize(bytes.size() / sizeof(float));
            std::memcpy(embedding.data(), bytes.data(), embedding.size() * sizeof(float));
        },
        encoder, text);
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
