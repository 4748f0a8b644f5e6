#pragma once

#include "models/parts/network.h"

namespace paralens {

/// A model that makes one vector of a question and a video, and scores an answer by its product with that.
class AnsweringNetwork : public Network {
protected:
    explicit AnsweringNetwork(ModelSetup setup);

    /// One vector for each of `questionOf`, from that question's tokens and its own row of `clips`. All are
    /// at the model's width.
    virtual at::Tensor joint(const Sequences& questions, const std::vector<long>& questionOf,
                             const at::Tensor& clips) = 0;

private:
    /// A question about a stretch of a video.
    struct Asking {
        const VideoFeatures* video;
        std::optional<std::pair<double, double>> seconds;
        std::string question;
        auto operator<=>(const Asking&) const = default;
    };

    at::Tensor vectorsOf(const std::vector<Asking>& askings);
    at::Tensor answers(std::span<const std::string> texts);
    /// A text with no answer is itself scored as the answer to no question.
    at::Tensor questionsOf(std::span<const BatchClaim> claims);
    /// Of each claim's example: the right answer, then the wrong ones.
    at::Tensor optionLogits(const at::Tensor& questions, std::span<const BatchClaim> claims);

    Scores scoresOf(std::span<const BatchClaim> claims) final;
    GalleryScorer galleryScorer(std::span<const std::string> texts) final;
    at::Tensor ownLoss(const StepPlace& place) final;

    Dense m_ofClip;
    Norm m_clipNorm;
    at::Tensor m_positions;
    Dense m_ofToken;
    Norm m_tokenNorm;
    Dense m_ofJoint;
    Dense m_ofAnswer;
};

} // namespace paralens
