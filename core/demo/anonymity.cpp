#include "demo/anonymity.h"

#include "domain/random.h"
#include "domain/text.h"
#include "workflows/video_directory.h"

namespace paralens {
namespace {

void forEachReport(ProbeResult& result, const std::function<void(ModelReport&)>& visit) {
    visit(result.base);
    if (result.enhanced) {
        visit(*result.enhanced);
    }
}

/// The weights in a folder go by that folder's name.
std::string publicWeights(const std::string& identity) {
    const bool isPublic =
        identity.empty() || std::ranges::any_of(modelCatalogue(), [&](const CatalogueEntry& entry) {
            return identity.starts_with(entry.repository + '@');
        });
    return isPublic ? identity : "a model of the presenter's";
}

/// The one caveat that names a video begins with it.
void clearVideoName(std::string& caveat) {
    if (const std::size_t end = caveat.rfind(" is far longer ("); end != std::string::npos) {
        caveat.replace(0, end, "A video");
    }
}

void clearNames(Run& run) {
    run.encoder = publicWeights(run.encoder);
    run.checkpoint.clear();
    run.madeFrom.clear();
}

/// By their old ids.
std::map<std::int64_t, Video> numberedVideos(Demo& demo) {
    std::map<std::int64_t, Video> numbered;
    const auto add = [&](const Video& video, bool isInCase) {
        if (numbered.contains(video.id)) {
            return;
        }
        const auto number = std::ssize(numbered) + 1;
        Video& anew = numbered[video.id] = filelessVideo(concat("video-", number), video.durationSeconds);
        anew.decodableSeconds = video.decodableSeconds;
        if (isInCase && video.hasFile()) {
            anew = {number, {}, concat("video-", number), video.durationSeconds, video.decodableSeconds};
            anew.path = videoFileOf(anew);
        }
        for (std::size_t set = 0; isInCase && demo.live && set < demo.live->featureSets.size(); ++set) {
            if (const std::string& name = demo.live->featureSets[set].name;
                video.featureFiles.contains(name)) {
                anew.featureFiles[name] = featureFileOf(anew, set);
            }
        }
    };
    for (const Video& video : demo.videos()) {
        add(video, true);
    }
    forEachVideo(demo, [&](const Video& video) { add(video, false); });
    return numbered;
}

void clearNames(ProbeResult& result, const Video& video, const std::map<std::string, std::string>& sources) {
    std::ranges::for_each(result.caveats, clearVideoName);
    result.query.id = concat(stableHash(result.query.id));
    result.query.videoId = video.id;
    result.query.videoName = video.name();
    for (Variant& variant : result.set.variants) {
        variant.model = publicWeights(variant.model);
        variant.generator =
            sources.contains(variant.generator) ? sources.at(variant.generator) : variant.generator;
    }
    forEachReport(result, [](ModelReport& report) {
        report.model.files.clear();
        report.model.runs.resize(std::min<std::size_t>(1, report.model.runs.size()));
        std::ranges::for_each(report.model.runs, [](Run& run) { clearNames(run); });
        std::ranges::for_each(report.loggedLosses, [](LossRecord& record) { record.queryId.clear(); });
    });
}

} // namespace

std::string videoFileOf(const Video& video) {
    return concat("videos/video-", video.id, ".mp4");
}

std::string featureFileOf(const Video& video, std::size_t featureSet) {
    return concat(static_cast<std::uint64_t>(video.id), '-', featureSet, ".safetensors");
}

std::string checkpointFileOf(std::size_t training) {
    return concat("run-", training, ".safetensors");
}

void forEachVideo(Demo& demo, const std::function<void(Video&)>& visit) {
    for (DemoCase& each : demo.cases) {
        visit(each.result.video);
        forEachReport(each.result, [&](ModelReport& report) {
            for (auto& [variant, outcome] : report.outcomes) {
                std::ranges::for_each(outcome.top, visit, &RetrievedVideo::video);
            }
        });
    }
}

Demo withoutNames(Demo demo) {
    const std::map<std::int64_t, Video> videos = numberedVideos(demo);
    std::map<std::string, std::string> sources;
    for (const std::string& name : std::exchange(demo.variantFiles, {})) {
        sources.emplace(name, concat("imported ", sources.size() + 1));
    }
    for (DemoCase& each : demo.cases) {
        clearNames(each.result, videos.at(each.result.video.id), sources);
    }
    forEachVideo(demo, [&](Video& video) { video = videos.at(video.id); });
    for (std::size_t index = 0; demo.table && index < demo.table->slices.size(); ++index) {
        Slice& slice = demo.table->slices[index];
        slice.name =
            slice.family == "generator" && sources.contains(slice.name) ? sources.at(slice.name) : slice.name;
    }
    if (demo.table) {
        std::ranges::for_each(demo.table->notes, clearVideoName);
    }
    demo.whyNoTable.clear();
    if (demo.live) {
        demo.live->folder.clear();
        std::ranges::for_each(demo.live->featureSets, [](FeatureSet& set) { set.madeBy.clear(); });
        for (std::size_t index = 0; LiveSetup::Training & training : demo.live->trainings) {
            clearNames(training.run);
            training.run.checkpoint = checkpointFileOf(index++);
            std::ranges::for_each(training.videoIds, [&](std::int64_t& id) { id = videos.at(id).id; });
        }
    }
    return demo;
}

} // namespace paralens
