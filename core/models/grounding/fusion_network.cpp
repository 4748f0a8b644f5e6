#include "models/grounding/fusion_network.h"

namespace paralens {

FusionNetwork::FusionNetwork(ModelSetup setup, Labels labels, long heads, double mostOverlap)
    : MapNetwork(std::move(setup), {Schedule::Shape::Constant, 10}, labels),
      m_ofText(m_parameters, "text", m_text->width(), settings().width),
      m_ofCell(m_parameters, "cell", settings().width, settings().width),
      m_heads(m_parameters, "heads", settings().width, heads),
      m_mostOverlap(mostOverlap) {
    addMapLayers({.kernel = m_setup.isReduced ? 3 : 5, .hasBatchNorm = false});
}

at::Tensor FusionNetwork::queriesOf(std::span<const std::string> texts) {
    return m_ofText(m_text->sentences(texts));
}

at::Tensor FusionNetwork::cellLogits(const at::Tensor& queries, const at::Tensor& videoOf) const {
    const at::Tensor fused = encoded(0).index_select(0, videoOf) * queries.unsqueeze(1);
    const at::Tensor scales = (fused.square().mean(2, true) + 1e-12).rsqrt();
    return m_heads(convolved(fused * scales)).to(at::kFloat);
}

at::Tensor FusionNetwork::cellLogits(std::span<const BatchClaim> claims) {
    return cellLogits(queriesOf(statementsOf(claims)), videoIndices(claims));
}

std::vector<at::Tensor> FusionNetwork::encodeVideos() {
    return {m_ofCell(inputCells(m_setup.isReduced ? 1 : 16))};
}

std::vector<Grounding> FusionNetwork::spansOf(std::span<const std::string> texts) {
    return groundings(cellLogits(queriesOf(texts), onlyVideo(texts.size())).select(2, -1).sigmoid(),
                      m_mostOverlap);
}

Network::GalleryScorer FusionNetwork::galleryScorer(std::span<const std::string> texts) {
    return pairByPair(texts.size(),
                      [this, queries = queriesOf(texts)](const auto& textOf, const at::Tensor& videoOf) {
                          return cellLogits(queries.index_select(0, indexTensor(textOf, device())), videoOf)
                              .select(2, 0)
                              .amax(1);
                      });
}

Scores FusionNetwork::scoresOf(std::span<const BatchClaim> claims) {
    const at::Tensor logits = cellLogits(claims).select(2, 0);
    return {atTargets(logits, claims), [logits] { return logits.alias(); }};
}

} // namespace paralens
