#pragma once

#include "neural/cuda/fused.h"
#include "neural/detail/layers.h"

namespace paralens {

/// The picture half of SigLIP or CLIP.
class VisionTower {
public:
    VisionTower(Checkpoint& checkpoint, bool isSiglip);
    /// From [pictures, height, width, 3] bytes to embeddings of unit length.
    at::Tensor operator()(const at::Tensor& pixels) const;

private:
    /// SigLIP pools by letting one learned query attend to all patches.
    struct AttentionPool {
        at::Tensor query;
        Linear keyValue;
        Linear output;
        LayerNorm norm;
        FeedForward feedForward;
    };
    /// CLIP reads a class token instead.
    struct ClassToken {
        at::Tensor embedding;
        LayerNorm inputNorm;
        Linear projection;
    };

    /// A row for each picture, before the last projection.
    at::Tensor pooled(const at::Tensor& pixels) const;
    at::Tensor encoded(const at::Tensor& pixels) const;
    at::Tensor encodedInCache(const at::Tensor& pixels) const;

    EncoderShape m_shape;
    cuda::Patching m_patching;
    mutable cuda::VettedKernel m_cutPatches;
    bool m_isInt8;
    Linear m_patches;
    at::Tensor m_positions;
    EncoderStack m_stack;
    LayerNorm m_finalNorm;
    std::optional<AttentionPool> m_pool;
    std::optional<ClassToken> m_classToken;
};

/// The text half of SigLIP or CLIP.
class TextTower {
public:
    TextTower(Checkpoint& checkpoint, bool isSiglip);
    /// Each text ends in its end token. Gives embeddings of unit length.
    at::Tensor operator()(std::span<const TokenIds> texts) const;

private:
    bool m_isSiglip;
    EncoderShape m_shape;
    at::Tensor m_tokens;
    at::Tensor m_positions;
    EncoderStack m_stack;
    LayerNorm m_finalNorm;
    Linear m_projection;
};

} // namespace paralens
