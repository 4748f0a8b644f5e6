#pragma once

#include "models/grounding/map_network.h"

namespace paralens {

/// The network of MMN and G2L. The map is convolved without the text, and meets it in two spaces: one is
/// taught each cell's IoU, and the other by contrast.
class MatchingNetwork : public MapNetwork {
public:
    explicit MatchingNetwork(ModelSetup setup);

protected:
    static constexpr double kScale = 10; ///< 1/τ of both spaces

    /// A batch in the space of contrast. Its columns are the cells of all videos, end to end.
    struct Matches {
        at::Tensor logits;  ///< sentences by columns
        at::Tensor videoOf; ///< of each sentence
        at::Tensor best;    ///< each sentence's column
        at::Tensor
            isTrue; ///< where a pair is no negative: its cell is the best, or overlaps the truth by half

        /// `logits`, but next to nothing where `isSpared`.
        at::Tensor without(const at::Tensor& isSpared) const;
    };

    virtual at::Tensor matchingLoss(const Matches& matches) = 0;
    /// In the space of contrast: [videos, cells, width], of unit length.
    const at::Tensor& matchingCells() const { return encoded(m_matchingHead.index); }

private:
    /// A space that sentences and cells share.
    struct Head {
        Dense ofText;
        Dense ofCell;
        std::size_t index; ///< of its cells, among what is encoded
    };

    Head head(const std::string& name, std::size_t index);
    at::Tensor sentencesOf(std::span<const std::string> texts);
    /// [texts, videos, cells]
    at::Tensor cosinesIn(const Head& space, const at::Tensor& sentences) const;

    std::vector<at::Tensor> encodeVideos() final;
    std::vector<Grounding> spansOf(std::span<const std::string> texts) final;
    GalleryScorer galleryScorer(std::span<const std::string> texts) final;
    Scores scoresOf(std::span<const BatchClaim> claims) final;
    at::Tensor ownLoss(const StepPlace& place) final;

    Norm m_textNorm;
    Head m_overlapHead;
    Head m_matchingHead;
};

} // namespace paralens
