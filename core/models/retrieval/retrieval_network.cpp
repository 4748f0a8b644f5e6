#include "models/retrieval/retrieval_network.h"

#include "domain/error.h"

namespace paralens {
namespace {

constexpr double kMostLogitScale = 100;

} // namespace

RetrievalNetwork::RetrievalNetwork(ModelSetup setup, const std::string& name)
    : Network(std::move(setup), {Schedule::Shape::Cosine, 1}),
      m_adapter(m_parameters, frameWidth(), Parameters::Group::Text),
      m_logScale(m_parameters.add("log_scale",
                                  at::full({1}, std::log(std::min(m_setup.logitScale, kMostLogitScale))))) {
    if (m_setup.projectedWidth) {
        throw Error(name, "it needs texts and frames in one space, and these features have no text encoder",
                    "Import them again with --encoder");
    }
}

at::Tensor RetrievalNetwork::adapted(std::span<const std::string> texts) const {
    return unitRows(m_adapter(toTensor(m_setup.embedTexts(texts)).to(device())));
}

at::Tensor RetrievalNetwork::logitsOf(const at::Tensor& cosines) const {
    return cosines * m_logScale.exp().clamp_max(kMostLogitScale);
}

at::Tensor RetrievalNetwork::contrastLoss(const at::Tensor& logits) const {
    const at::Tensor videoOf = videoIndices(ownClaims());
    const at::Tensor isSibling = (videoOf.unsqueeze(0) == videoOf.unsqueeze(1)).fill_diagonal_(false);
    const at::Tensor ofTexts =
        logits.index_select(1, videoOf).masked_fill(isSibling, kNoLogit).log_softmax(0);
    return (at::cross_entropy_loss(logits, videoOf) - ofTexts.diagonal().mean()) / 2;
}

Scores RetrievalNetwork::scoresOf(std::span<const BatchClaim> claims) {
    const at::Tensor all = galleryScorer(statementsOf(claims))();
    return {all.gather(1, videoIndices(claims).unsqueeze(1)).squeeze(1), [all] { return all.alias(); }};
}

} // namespace paralens
