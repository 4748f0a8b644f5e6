#pragma once

#include "domain/matrix.h"
#include "domain/picture.h"
#include "domain/tokens.h"
#include "neural/compute.h"

#include <filesystem>
#include <memory>

namespace paralens {

/// SigLIP or CLIP. Each tower's weights are read when it is first used.
class ImageTextEncoder {
public:
    ImageTextEncoder(const std::filesystem::path& folder, Compute compute);
    ~ImageTextEncoder();

    /// 1/τ: what the model multiplies a cosine by.
    double logitScale() const;
    std::size_t maxTokens() const;

    /// Resizes as the model's own preprocessing does. Safe on any thread.
    Picture prepare(const Picture& picture) const;

    /// Both give one row of unit length for each input.
    Matrix encodePictures(std::span<const Picture> prepared);
    Matrix encodeTexts(std::span<const TokenIds> texts);

private:
    struct Network;
    std::unique_ptr<Network> m_network;
};

} // namespace paralens
