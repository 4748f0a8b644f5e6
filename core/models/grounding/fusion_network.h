#pragma once

#include "models/grounding/map_network.h"

namespace paralens {

/// The network of 2D-TAN and WSTAN. The text multiplies the map before it is convolved, so each pair of a
/// text and a video takes a pass of its own.
class FusionNetwork : public MapNetwork {
protected:
    /// The first head scores claims, and the last gives spans, which overlap by `mostOverlap` at most.
    FusionNetwork(ModelSetup setup, Labels labels, long heads, double mostOverlap);

    at::Tensor queriesOf(std::span<const std::string> texts);
    /// [queries, cells, heads], each on its own one of videos().
    at::Tensor cellLogits(const at::Tensor& queries, const at::Tensor& videoOf) const;
    at::Tensor cellLogits(std::span<const BatchClaim> claims);

private:
    std::vector<at::Tensor> encodeVideos() final;
    std::vector<Grounding> spansOf(std::span<const std::string> texts) final;
    GalleryScorer galleryScorer(std::span<const std::string> texts) final;
    Scores scoresOf(std::span<const BatchClaim> claims) final;

    Dense m_ofText;
    Dense m_ofCell;
    Dense m_heads;
    double m_mostOverlap;
};

} // namespace paralens
