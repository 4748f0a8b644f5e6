#include "formats/detail/arrays/video_arrays.h"

#include "formats/detail/text_file.h"

#include <QRegularExpression>

namespace paralens {
namespace {

ArrayRole roleNamed(const std::string& name) {
    const auto pattern = [](const char* text) {
        return QRegularExpression(QRegularExpression::anchoredPattern(text),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const std::vector<std::pair<ArrayRole, QRegularExpression>> roles{
        {ArrayRole::Timestamps, pattern("(frame_?)?(time_?stamps?|times?|seconds)")},
        {ArrayRole::Duration, pattern("(video_?)?duration(_s|_seconds)?")},
        {ArrayRole::Encoder, pattern("encoder|model(_?name)?")},
        {ArrayRole::Metadata, pattern("meta(data)?(_json)?")},
        {ArrayRole::VideoNames, pattern("(video_?)?(ids|names)|vids")},
        {ArrayRole::Other,
         pattern("fps|stride|labels?|mask|(num|total)_frames|(frame_)?(indices|ids)|video_?(id|name)|"
                 "(text|query|sentence|caption)_(feat(ure)?|emb(ed(ding)?)?)s?")},
        {ArrayRole::Frames,
         pattern(
             R"((.*[_\-. ])?(feat(ure)?|embed(ding)?)s?|(features?|feats?)_\w+|embs?|arr_\d+|frames|data|x|)"
             "rgb|flow|clip|[ic]3d|slowfast|video|visual|last_hidden_state|pooler_output")},
    };
    const QString text = QString::fromStdString(name);
    for (const auto& [role, names] : roles) {
        if (names.match(text).hasMatch()) {
            return role;
        }
    }
    return name.empty() ? ArrayRole::Frames : ArrayRole::Unknown;
}

struct PlacedArray {
    const StoredArray* array;
    std::string groupPath;
    std::string group; ///< the innermost
    std::string leaf;
    ArrayRole role;
};

PlacedArray placed(const StoredArray& array) {
    const std::vector<std::string> parts = splitAt(array.name, '/');
    return {&array, array.name.substr(0, array.name.size() - parts.back().size()),
            parts.size() > 1 ? parts[parts.size() - 2] : "", parts.back(), roleNamed(parts.back())};
}

/// Whether a group's arrays are the parts of one video, or each a video, of which one may be called "clip".
class GroupCensus {
public:
    void count(const PlacedArray& place) {
        if (place.role == ArrayRole::Unknown) {
            m_unknown += place.array->isFloat() ? 1 : 0;
        } else {
            ++m_known;
            m_namesParts = m_namesParts || place.role == ArrayRole::Frames ||
                           place.role == ArrayRole::Timestamps || place.role == ArrayRole::VideoNames;
        }
    }
    bool isOneVideo() const { return m_known > 0 && m_unknown <= (m_namesParts ? m_known + 1 : 1); }

private:
    int m_known = 0;
    int m_unknown = 0;
    bool m_namesParts = false;
};

} // namespace

std::vector<const StoredArray*> VideoArrays::all(ArrayRole role) const {
    std::vector<const StoredArray*> arrays;
    for (auto [found, end] = byRole.equal_range(role); found != end; ++found) {
        arrays.push_back(found->second);
    }
    return arrays;
}

std::vector<VideoArrays> arraysByVideo(const std::vector<StoredArray>& arrays) {
    std::vector<PlacedArray> places;
    std::map<std::string, int> leafCounts;
    std::map<std::string, GroupCensus> groups;
    for (const StoredArray& array : arrays) {
        const PlacedArray& place = places.emplace_back(placed(array));
        ++leafCounts[place.leaf];
        groups[place.groupPath].count(place);
    }
    std::vector<VideoArrays> videos;
    std::map<std::string, std::size_t> indices;
    const auto add = [&](const std::string& key, const std::string& name, ArrayRole role,
                         const StoredArray* array) {
        const auto [index, isNew] = indices.try_emplace(key, videos.size());
        (isNew ? videos.emplace_back(VideoArrays{name}) : videos[index->second]).byRole.emplace(role, array);
    };
    for (const auto& [array, groupPath, group, leaf, role] : places) {
        const ArrayRole groupRole = group.empty() ? ArrayRole::Unknown : roleNamed(group);
        if (role == ArrayRole::Unknown && groupRole != ArrayRole::Unknown) {
            add(leaf, leaf, groupRole, array); // features/VIDEO
        } else if (groups[groupPath].isOneVideo() || (!group.empty() && leafCounts[leaf] > 1) ||
                   (role != ArrayRole::Unknown && role != ArrayRole::Frames)) {
            add(groupPath, groupRole == ArrayRole::Unknown ? group : "", role,
                array); // VIDEO/features, or features
        } else {
            add(array->name, leaf, ArrayRole::Frames, array); // VIDEO, or split/VIDEO
        }
    }
    std::erase_if(videos, [](const VideoArrays& video) {
        return !video.byRole.contains(ArrayRole::Frames) && !video.byRole.contains(ArrayRole::Unknown);
    });
    return videos;
}

} // namespace paralens
