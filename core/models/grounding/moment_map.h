#pragma once

#include "domain/prediction.h"
#include "domain/video.h"
#include "neural/detail/tensors.h"

namespace paralens {

/// Every run of a video's clips as a candidate span: the cells of a square map's upper triangle, with the
/// first clip as the row and the last as the column.
class MomentMap {
public:
    MomentMap(int clips, at::Device device);

    long cellCount() const { return std::ssize(m_cells); }
    /// For each cell, its best IoU with any of `truth`.
    std::vector<float> overlaps(const VideoFeatures& video, std::span<const Span> truth) const;

    /// From [videos, clips, width] to [videos, cells, width]: the maximum over each cell's clips.
    at::Tensor pooled(const at::Tensor& clips) const;
    /// Between that and [videos, width, clips, clips], which is zero below the diagonal.
    at::Tensor square(const at::Tensor& cells) const;
    at::Tensor cellsOf(const at::Tensor& square) const;

    /// The best cells, without those that overlap a better one by more than `mostOverlap`. A frame's logit is
    /// the log of the best score among the cells that hold it.
    Grounding grounding(const VideoFeatures& video, std::span<const float> scores, double mostOverlap) const;

private:
    struct Cell {
        int first;
        int last;
    };
    Span spanOf(const VideoFeatures& video, const Cell& cell) const;

    int m_clips;
    std::vector<Cell> m_cells; ///< the shortest first
    at::Tensor m_places;       ///< of the cells in the square
};

} // namespace paralens
