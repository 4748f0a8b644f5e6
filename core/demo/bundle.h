#pragma once

#include "demo/demo.h"

namespace paralens {

inline constexpr const char* kBundleExtension = ".pldemo";

/// With the extension, by which the window knows it.
inline std::filesystem::path bundleFileFor(std::filesystem::path file) {
    return file.extension() == kBundleExtension ? file : file += kBundleExtension;
}

/// What a bundle of the demo can do on another computer, as a sentence.
std::string whatRunsLive(const Demo& demo, bool hasWeights);

/// One file that shows the demo anywhere, `withoutNames`. Its videos are encoded anew, without sound or
/// metadata. With `weightsFrom`, it also holds the pretrained networks that a new sentence needs.
void writeBundle(const Demo& demo, const std::filesystem::path& file, const ModelLibrary* weightsFrom,
                 Progress& progress);

/// A bundle whose videos and trained models lie in the cache. The file itself is only read.
struct Bundle {
    Demo demo;
    std::filesystem::path file;
    /// Where `unpackWeights` puts them; empty if the bundle has none.
    std::filesystem::path weightsFolder;

    void unpackWeights(Progress& progress) const;
};
Bundle openBundle(const std::filesystem::path& file, Progress& progress);

} // namespace paralens
