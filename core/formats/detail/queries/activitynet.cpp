// {video: {duration, timestamps: [[start, end]], sentences}}. TACoS has fps and num_frames in place of the
// duration, and its times are frames. The layout names the lists that have an element for each sentence. A
// record is its video's object, with the sentence's own element in place of each of those lists.
#include "domain/text.h"
#include "formats/detail/cells.h"
#include "formats/detail/queries/formats.h"

#include <map>
#include <set>

namespace paralens {
namespace {

struct CaptionedVideo {
    const Json* entry;
    std::vector<Json> members;
    std::vector<Json> sentences;
    std::vector<Json> times;

    bool hasTimes() const { return !memberOf(members, "timestamps").isMissing(); }
    std::string fault() const {
        if (!memberOf(members, "sentences").isList()) {
            return "it has no list of sentences";
        }
        return !hasTimes() || times.size() == sentences.size()
                   ? ""
                   : concat("its video has ", sentences.size(), " sentences but ", times.size(),
                            " timestamps");
    }
};

std::vector<CaptionedVideo> captionedVideos(const Document& document) {
    std::vector<CaptionedVideo> videos;
    std::size_t fitting = 0;
    for (const Json& entry : document.items()) {
        if (!document.root().isObject()) {
            break;
        }
        CaptionedVideo& video = videos.emplace_back(CaptionedVideo{&entry, entry.items()});
        video.sentences = memberOf(video.members, "sentences").items();
        video.times = memberOf(video.members, "timestamps").items();
        fitting += video.sentences.empty() ? 0 : 1;
    }
    videos.resize(isRecognised(fitting, videos.size()) ? videos.size() : 0);
    return videos;
}

/// Some copies state a duration as well as a frame rate. Then only times far beyond it are frames.
bool countsFrames(const CaptionedVideo& video) {
    if (memberOf(video.members, "fps").isMissing() && memberOf(video.members, "numframes").isMissing()) {
        return false;
    }
    const std::optional<double> seconds = numberIn(memberOf(video.members, "duration").text());
    return !seconds || std::ranges::any_of(video.times, [&seconds](const Json& time) {
        const std::vector<Json> ends = time.items();
        return !ends.empty() && numberIn(ends.back().text()) > *seconds * 2;
    });
}

std::set<std::string> listsBySentence(const std::vector<CaptionedVideo>& videos) {
    std::map<std::string, bool> fits;
    for (const CaptionedVideo& video : videos) {
        if (video.fault().empty()) {
            for (const Json& member : video.members) {
                fits.try_emplace(member.key, true).first->second &=
                    member.isMissing() ||
                    (member.isList() && member.items().size() == video.sentences.size());
            }
        }
    }
    std::set<std::string> keys;
    for (const auto& [key, always] : fits) {
        if (always) {
            keys.insert(key);
        }
    }
    return keys;
}

void readCaption(const CaptionedVideo& video, std::size_t index, bool inFrames, Query& query) {
    query.videoName = nameIn(video.entry->key);
    query.text = sentenceIn(video.sentences[index]);
    const double rate = inFrames ? numberIn(memberOf(video.members, "fps").text()).value_or(0) : 1;
    if (rate <= 0) {
        throw RowProblem("its times are frames, and its video has no fps above 0");
    }
    query.videoSeconds = durationIn(memberOf(video.members, "duration").text());
    if (inFrames && query.videoSeconds == 0) {
        query.videoSeconds = durationIn(memberOf(video.members, "numframes").text()) / rate;
    }
    query.labelled = video.hasTimes();
    if (query.labelled && index < video.times.size()) {
        const Span span = oneSpanIn(video.times[index].source);
        query.span = Span{span.startSeconds / rate, span.endSeconds / rate};
    }
}

std::optional<QueryFile> readCaptionedVideos(const Document& document, bool inFrames) {
    const std::vector<CaptionedVideo> videos = captionedVideos(document);
    const std::size_t framed = std::ranges::count_if(videos, countsFrames);
    if (videos.empty() || (framed * 2 >= videos.size()) != inFrames) {
        return std::nullopt;
    }
    const std::set<std::string> listKeys = listsBySentence(videos);
    std::vector<std::string> layout(listKeys.size());
    std::ranges::transform(listKeys, layout.begin(), jsonString);
    QueryFile file{.layout = jsonList(layout)};
    for (const CaptionedVideo& video : videos) {
        std::string fault = video.fault();
        if (video.sentences.empty() && !fault.empty()) {
            file.rows.push_back({video.entry->line, {.videoName = video.entry->key}, fault});
        }
        std::vector<std::vector<Json>> lists(video.members.size());
        std::ranges::transform(video.members, lists.begin(), [&listKeys](const Json& member) {
            return listKeys.contains(member.key) ? member.items() : std::vector<Json>();
        });
        // Each sentence keeps a copy of these.
        std::size_t sharedBytes = 0;
        for (const Json& member : video.members) {
            sharedBytes += member.key.size() + (listKeys.contains(member.key) ? 0 : member.source.size());
        }
        if (sharedBytes > 65'536) {
            fault = "its video's other fields are larger than the limit of 64 KiB";
        }
        for (std::size_t index = 0; index < video.sentences.size(); ++index) {
            QueryRow& row = file.rows.emplace_back(QueryRow{video.sentences[index].line, {}, fault});
            noteProblem(row.problem, [&] { readCaption(video, index, inFrames, row.query); });
            JsonMembers record;
            for (std::size_t member = 0; member < lists.size() && fault.empty(); ++member) {
                const Json& whole = video.members[member];
                if (!whole.isMissing() || !listKeys.contains(whole.key)) {
                    record.emplace_back(whole.key,
                                        (lists[member].empty() ? whole : lists[member][index]).source);
                }
            }
            row.record = jsonObject(record);
        }
    }
    return file;
}

} // namespace

std::optional<QueryFile> readActivityNet(const Document& document) {
    return readCaptionedVideos(document, false);
}

std::optional<QueryFile> readTacos(const Document& document) {
    return readCaptionedVideos(document, true);
}

WrittenQueries writeActivityNet(const std::string& layout, RowsToWrite rows) {
    std::set<std::string> listKeys;
    for (const Json& key : checkedJson(layout).items()) {
        listKeys.insert(key.text());
    }
    WrittenQueries written{.extension = ".json"};
    JsonMembers videos;
    for (const std::vector<std::size_t>& group : groupedByVideo(rows)) {
        std::map<std::string, std::vector<std::string>> lists;
        for (const std::size_t index : group) {
            written.order.push_back(index);
            const std::vector<Json> members = checkedJson(rows[index].record).items();
            const Json& sentence = memberOf(members, "sentences");
            for (const Json& member : members) {
                if (listKeys.contains(member.key)) {
                    lists[member.key].emplace_back(&member == &sentence ? jsonString(rows[index].query.text)
                                                                        : member.source);
                }
            }
        }
        JsonMembers changes;
        for (const auto& [key, values] : lists) {
            changes.emplace_back(key, jsonList(values));
        }
        const RowToWrite& first = rows[group.front()];
        videos.emplace_back(first.query.videoName, changedObject(checkedJson(first.record).items(), changes));
    }
    written.bytes = jsonObject(videos, ",\n") + '\n';
    return written;
}

} // namespace paralens
