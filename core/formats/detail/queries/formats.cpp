#include "formats/detail/queries/formats.h"

#include "domain/text.h"
#include "formats/detail/cells.h"

#include <unordered_map>

namespace paralens {

std::span<const QueryFormat> queryFormats() {
    static constexpr std::array kFormats{
        QueryFormat{"lsmdc", readLsmdc, writeLsmdc},
        QueryFormat{"charades-sta", readCharadesSta, writeCharadesSta},
        QueryFormat{"msrvtt", readMsrVtt, writeMsrVtt},
        QueryFormat{"activitynet", readActivityNet, writeActivityNet},
        QueryFormat{"tacos", readTacos, writeActivityNet},
        QueryFormat{"cnm", readCnm, writeCnm},
        QueryFormat{"msvd", readMsvd, writeMsvd},
        QueryFormat{"video-paths", readVideoPaths, nullptr},
        QueryFormat{kDurationsFormat, readVideoDurations, nullptr},
        QueryFormat{"video-list", readVideoList, nullptr},
    };
    return kFormats;
}

std::string sentenceIn(const Json& value) {
    if (!value.isString() && !value.isMissing()) {
        throw RowProblem("its text, " + cited(value.source) + ", is not a string");
    }
    return textIn(value.text());
}

std::string problemOf(const Query& query, bool needsText) {
    if (query.videoName.empty()) {
        return "it names no video";
    }
    if (needsText && splitWords(query.text).empty()) {
        return "it has no text";
    }
    const auto isTooLong = [](const std::string& text) { return text.size() > kMaxQueryBytes; };
    if (isTooLong(query.text) || isTooLong(query.videoName) ||
        std::ranges::any_of(query.options, isTooLong)) {
        return concat("its text is longer than the limit of ", kMaxQueryBytes, " bytes");
    }
    for (const Span& span : query.spans()) {
        if (span.lengthSeconds() <= 0) {
            return concat("its span ends at ", span.endSeconds, " s, which is not after its start at ",
                          span.startSeconds, " s");
        }
    }
    return {};
}

std::string idToWrite(const std::string& nativeId, std::int64_t number) {
    if (number == 0) {
        return nativeId;
    }
    return (nativeId.empty() || isDigits(nativeId) ? "" : nativeId + '_') + std::to_string(number);
}

std::string jsonLike(const Json& model, const std::string& text) {
    const bool isInteger = isDigits(text) && (text.size() == 1 || text.front() != '0');
    return isInteger && numberIn(model.source) ? text : jsonString(text);
}

std::vector<std::vector<std::size_t>> groupedByVideo(RowsToWrite rows) {
    std::unordered_map<std::string_view, std::size_t> places;
    std::vector<std::vector<std::size_t>> groups;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto [place, isNew] = places.try_emplace(rows[index].query.videoName, groups.size());
        (isNew ? groups.emplace_back() : groups[place->second]).push_back(index);
    }
    return groups;
}

} // namespace paralens
