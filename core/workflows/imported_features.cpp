#include "workflows/imported_features.h"

#include "domain/error.h"

namespace paralens {

std::filesystem::path importedFeatureFile(const Project& project, const std::string& name) {
    return project.folder() / "imported" / std::filesystem::path(name).filename();
}

std::string serializeFeatures(const VideoFeatures& features, Checksum checksum) {
    Matrix bins;
    for (const Span& bin : features.bins) {
        bins.append(std::array{static_cast<float>(bin.startSeconds), static_cast<float>(bin.endSeconds)});
    }
    return serializeMatrices({{"bins", bins}, {"frames", features.frames}}, checksum);
}

VideoFeatures readImportedFeatures(const std::filesystem::path& file) {
    NamedMatrices matrices = matricesIfIntact(file);
    const Matrix& bins = matrices["bins"];
    VideoFeatures features{{}, std::move(matrices["frames"])};
    Matrix& frames = features.frames;
    if (bins.columns != 2 || bins.rows() == 0 || bins.rows() != frames.rows()) {
        throw Error(file.string(), "these features are missing or damaged", "Import them again");
    }
    for (std::size_t row = 0; row < bins.rows(); ++row) {
        features.bins.push_back({bins.at(row, 0), bins.at(row, 1)});
        normalise(std::span(frames.values).subspan(row * frames.columns, frames.columns));
    }
    return features;
}

} // namespace paralens
