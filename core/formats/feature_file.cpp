#include "formats/feature_file.h"

#include "domain/text.h"
#include "formats/detail/arrays/array_file.h"
#include "formats/detail/arrays/video_arrays.h"
#include "formats/detail/cells.h"
#include "formats/detail/json_text.h"
#include "formats/detail/row_problem.h"

#include <algorithm>
#include <cmath>

namespace paralens {
namespace {

const StoredArray& framesAmong(const VideoArrays& video) {
    std::vector<const StoredArray*> candidates = video.all(ArrayRole::Frames);
    const std::vector<const StoredArray*> named = candidates;
    // An array of another name is a rival only if it could be the same kind of features.
    for (const StoredArray* other : video.all(ArrayRole::Unknown)) {
        const bool isRival = named.empty()
                                 ? !other->isText
                                 : other->isFloat() && other->shape.size() > 1 && !named[0]->shape.empty() &&
                                       other->shape.back() == named[0]->shape.back();
        if (isRival) {
            candidates.push_back(other);
        }
    }
    const auto isMatrix = [](const StoredArray* array) {
        return array->isFloat() && array->shape.size() > 1;
    };
    if (std::ranges::any_of(candidates, isMatrix)) {
        std::erase_if(candidates, std::not_fn(isMatrix));
    }
    if (candidates.size() != 1) {
        throw RowProblem(candidates.empty()
                             ? "it holds no array of numbers"
                             : "its features could be any of " + describeAll(candidates) + "; keep only one");
    }
    return *candidates.front();
}

Matrix framesIn(const StoredArray& array) {
    if (array.numbers && (!array.isFloat() || array.shape.empty())) {
        throw RowProblem(array.describe() + " is not an array of floating-point numbers");
    }
    if (array.numbers && squeezed(array.shape).size() > 2) {
        throw RowProblem(array.describe() + " has more axes than time and width; pool its patches or crops");
    }
    Matrix frames = matrixOf(array);
    if (frames.values.empty()) {
        throw RowProblem(array.describe() + " is empty");
    }
    const auto bad =
        std::ranges::find_if_not(frames.values, [](float value) { return std::isfinite(value); });
    if (bad != frames.values.end()) {
        throw RowProblem(concat(array.describe(), " holds NaN or infinity in row ",
                                (bad - frames.values.begin()) / frames.columns));
    }
    return frames;
}

std::vector<double> timestampsIn(const StoredArray& array, std::size_t rows) {
    std::vector<double> seconds = numbersOf(array);
    if (seconds.size() != rows) {
        throw RowProblem(concat(array.describe(), " does not have one time for each of the ", rows, " rows"));
    }
    if (!std::ranges::all_of(seconds, [](double time) { return std::isfinite(time) && time >= 0; }) ||
        std::ranges::adjacent_find(seconds, std::greater_equal()) != seconds.end()) {
        throw RowProblem(array.describe() + " does not hold seconds that increase from 0 or later");
    }
    return seconds;
}

/// Empty unless the video has such an array and it holds text.
std::string textAmong(const VideoArrays& video, ArrayRole role) {
    const std::vector<const StoredArray*> arrays = video.all(role);
    return !arrays.empty() && arrays.front()->isText ? simplified(arrays.front()->read()) : "";
}

void readFacts(const VideoArrays& video, FeatureEntry& entry) {
    const std::string metadata = textAmong(video, ArrayRole::Metadata);
    const std::vector<Json> members =
        metadata.starts_with("{\"") ? checkedJson(metadata).items() : std::vector<Json>();
    entry.encoder = textAmong(video, ArrayRole::Encoder);
    for (const char* key : {"encoder", "modelname", "model"}) {
        entry.encoder = entry.encoder.empty() ? tidy(memberOf(members, key).text()) : entry.encoder;
    }
    entry.durationSeconds = durationIn(memberOf(members, "duration").text());
    for (const StoredArray* duration : video.all(ArrayRole::Duration)) {
        const std::vector<double> seconds = numbersOf(*duration);
        entry.durationSeconds =
            seconds.size() == 1 ? durationIn(exactly(seconds.front())) : entry.durationSeconds;
    }
}

void readVideo(const VideoArrays& video, FeatureEntry& entry) {
    if (video.byRole.contains(ArrayRole::VideoNames)) {
        throw RowProblem("its rows seem to be the videos in " +
                         describeAll(video.all(ArrayRole::VideoNames)) +
                         "; save each video's features under that video's name");
    }
    entry.frames = framesIn(framesAmong(video));
    for (const StoredArray* times : video.all(ArrayRole::Timestamps)) {
        entry.timestamps = timestampsIn(*times, entry.frames.rows());
    }
    readFacts(video, entry);
}

} // namespace

bool hasFeatureExtension(const std::filesystem::path& path) {
    const std::string extension = asciiLower(path.extension().string());
    return extension == ".npy" || extension == ".npz" || extension == ".h5" || extension == ".hdf5" ||
           extension == ".hdf" || extension == ".safetensors";
}

void readFeatureFile(const std::filesystem::path& path, const std::function<void(FeatureEntry)>& onEntry) {
    visitArrays(path, [&](const std::vector<StoredArray>& arrays) {
        const std::vector<VideoArrays> videos = arraysByVideo(arrays);
        if (videos.empty()) {
            throw Error(path.string(), "it holds no features");
        }
        for (const VideoArrays& video : videos) {
            FeatureEntry entry{video.videoName};
            noteProblem(entry.problem, [&] { readVideo(video, entry); });
            onEntry(std::move(entry));
        }
    });
}

} // namespace paralens
