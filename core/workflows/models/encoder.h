#pragma once

#include "workflows/workspace.h"

namespace paralens {

/// A frozen network that puts texts, and perhaps pictures, in one space. It serves one job, and loads nothing
/// until it must.
class Encoder {
public:
    virtual ~Encoder() = default;

    /// Names the weights, which a trained adapter is tied to.
    virtual std::string weights() const = 0;
    /// Names the weights and the precision, for the keys of whatever is cached.
    virtual std::string identity() const = 0;
    /// 1/τ.
    virtual double logitScale() = 0;

    /// Readies a picture for encodePictures. Safe on any thread.
    virtual Picture prepare(const Picture& picture) { return picture; }
    /// Both take one batch, and give a row of unit length for each input.
    virtual Matrix encodePictures(std::span<const Picture> prepared);
    virtual Matrix encodeTexts(std::span<const std::string> texts) = 0;
};

/// SigLIP or CLIP, by its name in the catalogue or its folder.
std::unique_ptr<Encoder> imageTextEncoder(Engine& engine, const std::string& nameOrFolder,
                                          Progress& progress);
std::unique_ptr<Encoder> workerEncoder(std::shared_ptr<Worker> worker, Progress& progress);
/// The one that the set names or, failing that, the sentence encoder, which shares no space with it.
std::unique_ptr<Encoder> textEncoderOf(const FeatureSet& set, Workspace& workspace, Progress& progress);
bool hasWorkerForTexts(const FeatureSet& set);
/// What FeatureSet::textEncoder stores for the user's choice. Throws if the set is known to come from
/// another.
std::string textEncoderFor(const FeatureSet& set, const std::string& choice);

/// "siglip" or "clip".
std::string encoderFamily(const std::string& nameOrFolder);
bool isEncoderFamily(const std::string& name);

} // namespace paralens
