// {videos: [{video_id, split}], sentences: [{sen_id, video_id, caption}]}.
// A record is [sentence, its video], and the layout is the file with both lists emptied.
#include "formats/detail/cells.h"
#include "formats/detail/queries/formats.h"

#include <unordered_map>
#include <unordered_set>

namespace paralens {
namespace {

std::string withMsrVttLists(const std::vector<Json>& members, const std::vector<std::string>& videos,
                            const std::vector<std::string>& sentences) {
    return changedObject(members, {{memberOf(members, "videos").key, jsonList(videos, ",\n")},
                                   {memberOf(members, "sentences").key, jsonList(sentences, ",\n")}});
}

} // namespace

std::optional<QueryFile> readMsrVtt(const Document& document) {
    const Json& videoList = memberOf(document.items(), "videos");
    const Json& sentenceList = memberOf(document.items(), "sentences");
    if (!videoList.isList() || !sentenceList.isList()) {
        return std::nullopt;
    }
    struct ListedVideo {
        std::string_view source = "null";
        std::string split;
    };
    std::unordered_map<std::string, ListedVideo> videos;
    for (const Json& video : videoList.items()) {
        const std::vector<Json> members = video.items();
        videos[tidy(memberOf(members, "videoid").text())] = {video.source,
                                                             tidy(memberOf(members, "split").text())};
    }
    QueryFile file{.layout = withMsrVttLists(document.items(), {}, {})};
    for (const Json& sentence : sentenceList.items()) {
        QueryRow& row = file.rows.emplace_back(QueryRow{sentence.line});
        const std::vector<Json> members = sentence.items();
        const std::string videoId = memberOf(members, "videoid").text();
        const ListedVideo& video = videos[tidy(videoId)];
        row.record = jsonList({std::string(sentence.source), std::string(video.source)});
        noteProblem(row.problem, [&] {
            row.query = {.id = nameIn(memberOf(members, "senid").text()),
                         .videoName = nameIn(videoId),
                         .text = sentenceIn(memberOf(members, "caption")),
                         .split = video.split};
        });
    }
    return file;
}

WrittenQueries writeMsrVtt(const std::string& layout, RowsToWrite rows) {
    WrittenQueries written{.extension = ".json"};
    std::vector<std::string> videos;
    std::vector<std::string> sentences;
    std::unordered_set<std::string_view> seen;
    for (const RowToWrite& row : rows) {
        const std::vector<Json> record = checkedJson(row.record).items();
        if (!record.at(1).isMissing() && seen.insert(row.query.videoName).second) {
            videos.emplace_back(record[1].source);
        }
        const std::vector<Json> members = record[0].items();
        JsonMembers changes{{memberOf(members, "caption").key, jsonString(row.query.text)}};
        std::string& id = written.ids.emplace_back();
        if (const Json& native = memberOf(members, "senid"); !native.isMissing()) {
            id = idToWrite(nameIn(native.text()), row.number);
            changes.emplace_back(native.key, jsonLike(native, id));
        }
        sentences.push_back(changedObject(members, changes));
    }
    written.bytes = withMsrVttLists(checkedJson(layout).items(), videos, sentences) + '\n';
    return written;
}

} // namespace paralens
