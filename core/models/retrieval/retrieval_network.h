#pragma once

#include "models/parts/network.h"

namespace paralens {

/// A head on the frozen encoder, with an adapter on its texts, that scores a text against whole videos.
class RetrievalNetwork : public Network {
protected:
    /// Throws, in the model's name, unless texts and frames share a space.
    RetrievalNetwork(ModelSetup setup, const std::string& name);

    /// Of unit length.
    at::Tensor adapted(std::span<const std::string> texts) const;
    at::Tensor logitsOf(const at::Tensor& cosines) const;
    /// InfoNCE both ways, on examples by videos(). Two captions of one video are not each other's rivals.
    at::Tensor contrastLoss(const at::Tensor& logits) const;
    std::vector<std::string> captions() const { return statementsOf(ownClaims()); }

private:
    Scores scoresOf(std::span<const BatchClaim> claims) final;

    Adapter m_adapter;
    at::Tensor m_logScale;
};

} // namespace paralens
