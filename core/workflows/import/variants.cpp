#include "domain/text.h"
#include "formats/variant_file.h"
#include "workflows/corpus.h"
#include "workflows/import/steps.h"
#include "workflows/video_names.h"

namespace paralens {
namespace {

/// Finds the queries that a row of a variant file is about.
class OriginalFinder {
public:
    explicit OriginalFinder(const Project& project)
        : m_corpus(loadCorpus(project, SpanForm::Raw)), m_names(m_corpus.videos) {
        for (const Query& query : m_corpus.queries) {
            const std::string key = wordingKey(query.text);
            m_byId[query.id] = &query;
            m_byText[{0, key}].push_back(&query);
            m_byText[{query.videoId, key}].push_back(&query);
        }
    }

    /// More than one where the dataset repeats a query.
    std::vector<const Query*> originalsOf(const VariantRow& row) const {
        const std::string key = wordingKey(row.queryText);
        if (const auto found = m_byId.find(row.queryId);
            found != m_byId.end() && (key.empty() || key == wordingKey(found->second->text))) {
            return {found->second};
        }
        const std::vector<const Video*> videos = m_names.matches(row.videoName);
        const auto found = m_byText.find({videos.size() == 1 ? videos[0]->id : 0, key});
        if (key.empty() || found == m_byText.end() || (!row.videoName.empty() && videos.size() != 1)) {
            return {};
        }
        std::vector<const Query*> atSpan;
        std::ranges::copy_if(found->second, std::back_inserter(atSpan), [&](const Query* query) {
            return row.span && query->span && intersectionOverUnion(*row.span, *query->span) > 0.99;
        });
        return atSpan.empty() ? found->second : atSpan;
    }

private:
    Corpus m_corpus;
    VideoNames m_names;
    std::unordered_map<std::string, const Query*> m_byId;
    std::map<std::pair<std::int64_t, std::string>, std::vector<const Query*>>
        m_byText; ///< under video 0: any
};

bool nameSameOriginal(const VariantRow& a, const VariantRow& b) {
    return a.queryId == b.queryId && a.videoName == b.videoName && a.queryText == b.queryText &&
           a.span == b.span;
}

} // namespace

void importVariants(Project& project, std::span<const std::filesystem::path> files, ImportReport& report) {
    if (files.empty()) {
        return;
    }
    const OriginalFinder finder(project);
    for (const std::filesystem::path& file : files) {
        bool anyMatched = false;
        const std::vector<VariantRow> rows = readVariantFile(file);
        const auto variantOf = [stem = file.stem().string()](const VariantRow& row) {
            return Variant{row.text, row.kind, row.step, row.component,
                           row.generator.empty() ? stem : row.generator};
        };
        // In the order of the project's index, each of its pages is written once.
        std::map<std::string_view, std::vector<const VariantRow*>> byOriginal;
        std::vector<const Query*> originals;
        for (const VariantRow& row : rows) {
            if (&row == rows.data() || !nameSameOriginal(row, *std::prev(&row))) {
                originals = finder.originalsOf(row);
            }
            const std::string problem = !row.problem.empty() ? row.problem
                                        : originals.empty()
                                            ? "its original is not among the project's queries"
                                            : problemWithVariant(*originals.front(), variantOf(row));
            anyMatched = anyMatched || !originals.empty();
            if (!problem.empty()) {
                report.notes.push_back(
                    {ImportNote::Kind::SetAside, file.filename().string(), row.line, problem});
                continue;
            }
            for (const Query* original : originals) {
                byOriginal[original->id].push_back(&row);
            }
        }
        if (!anyMatched) {
            throw Error(file.string(), "none of its rows names a query of the project",
                        "Import the queries first, or with it");
        }
        for (const auto& [id, own] : byOriginal) {
            for (const VariantRow* row : own) {
                report.variantsAdded += project.addOutsideVariant(std::string(id), variantOf(*row)) ? 1 : 0;
            }
        }
    }
}

} // namespace paralens
