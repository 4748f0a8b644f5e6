#include "models/grounding/matching_network.h"

namespace paralens {
namespace {

constexpr double kMatchingIou = 0.5;

/// From [texts, videos, cells] to the cells of each text's own video.
at::Tensor onOwnVideos(const at::Tensor& cosines, const at::Tensor& videoOf) {
    return cosines.gather(1, videoOf.view({-1, 1, 1}).expand({-1, 1, cosines.size(2)})).squeeze(1);
}

} // namespace

at::Tensor MatchingNetwork::Matches::without(const at::Tensor& isSpared) const {
    // Logits are within ±10, so this counts for nothing, and is still no denormal after exp.
    return logits.masked_fill(isSpared, -60);
}

MatchingNetwork::MatchingNetwork(ModelSetup setup)
    : MapNetwork(std::move(setup), {Schedule::Shape::Drops, 5, 4.0 / 18}),
      m_textNorm(m_parameters, "text_norm", m_text->width()),
      m_overlapHead(head("overlap", 0)),
      m_matchingHead(head("matching", 1)) {
    addMapLayers({});
}

MatchingNetwork::Head MatchingNetwork::head(const std::string& name, std::size_t index) {
    const long width = m_setup.isReduced ? settings().width : 256;
    return {{m_parameters, name + ".text", m_text->width(), width},
            {m_parameters, name + ".cell", settings().width, width},
            index};
}

at::Tensor MatchingNetwork::sentencesOf(std::span<const std::string> texts) {
    return m_textNorm(m_text->sentences(texts));
}

at::Tensor MatchingNetwork::cosinesIn(const Head& space, const at::Tensor& sentences) const {
    const at::Tensor& cells = encoded(space.index);
    return at::linear(unitRows(space.ofText(sentences)), cells.flatten(0, 1))
        .view({sentences.size(0), cells.size(0), -1});
}

std::vector<at::Tensor> MatchingNetwork::encodeVideos() {
    const at::Tensor cells = convolved(inputCells(2));
    return {unitRows(m_overlapHead.ofCell(cells)), unitRows(m_matchingHead.ofCell(cells))};
}

std::vector<Grounding> MatchingNetwork::spansOf(std::span<const std::string> texts) {
    const at::Tensor sentences = sentencesOf(texts);
    return groundings((cosinesIn(m_overlapHead, sentences) * kScale).sigmoid() *
                          ((cosinesIn(m_matchingHead, sentences) + 1) / 2).clamp_min(0).sqrt(),
                      0.5);
}

Network::GalleryScorer MatchingNetwork::galleryScorer(std::span<const std::string> texts) {
    return [this, sentences = sentencesOf(texts)] {
        return cosinesIn(m_matchingHead, sentences).amax(2) * kScale;
    };
}

Scores MatchingNetwork::scoresOf(std::span<const BatchClaim> claims) {
    const at::Tensor sentences = sentencesOf(statementsOf(claims));
    const at::Tensor videoOf = videoIndices(claims);
    return {atTargets(onOwnVideos(cosinesIn(m_matchingHead, sentences), videoOf), claims) * kScale,
            [this, sentences, videoOf] {
                return onOwnVideos(cosinesIn(m_overlapHead, sentences), videoOf) * kScale;
            }};
}

at::Tensor MatchingNetwork::ownLoss(const StepPlace& place) {
    const at::Tensor overlaps = trueOverlaps();
    const std::vector<BatchClaim> claims = ownClaims();
    const at::Tensor sentences = sentencesOf(statementsOf(claims));
    const at::Tensor videoOf = videoIndices(claims);
    const at::Tensor cosines = cosinesIn(m_matchingHead, sentences);
    const at::Tensor best = videoOf * cosines.size(2) + overlaps.argmax(1);
    const at::Tensor isOwnVideo = at::one_hot(videoOf, cosines.size(1)).to(at::kBool).unsqueeze(2);
    const at::Tensor isTrue =
        (isOwnVideo & (overlaps >= kMatchingIou).unsqueeze(1)).flatten(1).scatter(1, best.unsqueeze(1), true);
    const bool isLate = !m_setup.isReduced && place.share() > 7.0 / 18;
    const at::Tensor ofMatching = matchingLoss({cosines.flatten(1) * kScale, videoOf, best, isTrue}) *
                                  settings().matching * (isLate ? 0.01 : 1);
    return overlapLoss(onOwnVideos(cosinesIn(m_overlapHead, sentences), videoOf) * kScale, overlaps) +
           ofMatching;
}

} // namespace paralens
