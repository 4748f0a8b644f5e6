#include "workflows/import/dataset.h"

#include "domain/text.h"
#include "workflows/import.h"

namespace paralens {
namespace {

std::string splitInFileName(const std::filesystem::path& file) {
    std::string stem = file.stem().string();
    std::ranges::replace(stem, '-', ' ');
    for (const std::string& word : lowerWords(stem)) {
        const std::string name = word.substr(0, word.find_last_not_of("0123456789") + 1);
        if (std::string split = name == kTypedSplit ? "" : standardSplit(name);
            split == "test" || split == "val") {
            return split;
        }
    }
    return std::string(kTrainSplit);
}

QueryFile readOrAskForColumns(const std::filesystem::path& path, const ColumnChoice& columns) {
    try {
        return readQueryFile(path, columns);
    } catch (const Error& error) {
        const std::optional<TablePreview> preview = previewTable(path);
        if (preview && preview->headings.size() > 1 && !preview->firstRows.empty()) {
            throw IncompleteImport(error);
        }
        throw;
    }
}

} // namespace

std::string standardSplit(const std::string& name) {
    static const std::map<std::string, std::string> spellings{
        {"training", "train"}, {"valid", "val"},    {"validate", "val"}, {"validation", "val"},
        {"testing", "test"},   {"testset", "test"}, {"dev", "val"}};
    const std::string lower = asciiLower(name);
    if (lower == kTypedSplit) {
        throw Error("The split " + inQuotes(name), "that name is kept for sentences typed in the window");
    }
    return spellings.contains(lower) ? spellings.at(lower) : lower;
}

std::string Dataset::splitOf(const Source& source, const Query& query, const std::string& listed) const {
    // A video that the lists leave out may well be a test video, so it is not trained on.
    for (const std::string& split :
         {forcedSplit, listed, query.split, std::string(hasLists ? "unlisted" : "")}) {
        if (!split.empty()) {
            return split;
        }
    }
    return source.splitOfName;
}

Dataset readDataset(std::span<const std::filesystem::path> files, const ColumnChoice& columns,
                    const std::string& split) {
    Dataset dataset;
    for (const std::filesystem::path& path : files) {
        Dataset::Source& source = dataset.sources.emplace_back(Dataset::Source{
            path.filename().string(), readOrAskForColumns(path, columns), splitInFileName(path)});
        for (QueryRow& row : source.file.rows) {
            row.query.split = standardSplit(row.query.split);
        }
        const std::string ofList = split.empty() ? source.splitOfName : standardSplit(split);
        for (const VideoFact& fact : source.file.videos) {
            dataset.details.push_back(
                {fact.name, fact.seconds, fact.path, fact.listed ? ofList : std::string()});
            dataset.hasLists = dataset.hasLists || fact.listed;
        }
    }
    dataset.forcedSplit = dataset.hasLists ? std::string() : standardSplit(split);
    return dataset;
}

std::optional<ImportNote> clippingNote(const Query& query, double videoSeconds, const std::string& file,
                                       int line) {
    const std::vector<Span> spans = videoSeconds > 0 ? query.spans() : std::vector<Span>();
    const auto outside = std::ranges::find_if(
        spans, [&](const Span& span) { return clippedTo(span, videoSeconds + 1e-3) != span; });
    if (outside == spans.end()) {
        return std::nullopt;
    }
    const bool usable = query.reaches(videoSeconds);
    return ImportNote{
        usable ? ImportNote::Kind::Clipped : ImportNote::Kind::SetAside, file, line,
        concat("its span, ", outside->startSeconds, " to ", outside->endSeconds, " s, ",
               usable ? "reaches" : "lies", " outside the video's ", fixed(videoSeconds, 2), " s")};
}

} // namespace paralens
