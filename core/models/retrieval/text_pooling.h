#pragma once

#include "models/parts/blocks.h"
#include "models/training_settings.h"

namespace paralens {

/// For each video and text, a vector that is never built: `shares` [videos, texts, n] times `basis`
/// [videos, n, width]. All that follows the attention is affine, or a norm, so it can act on the few rows of
/// the basis, and a pair costs n² in place of width².
struct Mixture {
    at::Tensor shares;
    at::Tensor basis;

    /// [videos, texts, 1]
    at::Tensor squaredLengths() const;
    /// The basis gains a last row, the bias, whose share is always 1.
    Mixture normed(const Norm& norm) const;
};

/// From [videos, n, width] and [texts, width] to [videos, texts, n].
at::Tensor productsWith(const at::Tensor& rows, const at::Tensor& texts);

/// X-Pool's head, in which a text chooses what to pool of a video's frames.
class TextPooling {
public:
    TextPooling(Parameters& parameters, long width, const TrainingSettings& settings);

    std::vector<at::Tensor> keysAndValues(const at::Tensor& frames) const;
    /// Of texts of unit length.
    at::Tensor queries(const at::Tensor& texts) const;
    Mixture pooled(const at::Tensor& queries, const at::Tensor& keys, const at::Tensor& values) const;

private:
    /// A linear layer that starts as the identity. Only the change is stored, since bf16 would round it away.
    class NearIdentity {
    public:
        NearIdentity(Parameters& parameters, const std::string& name, long width, long rank);

        at::Tensor operator()(const at::Tensor& input) const;

    private:
        Dense m_change;
        std::optional<Dense> m_narrowing;
    };

    Parameters& m_parameters;
    double m_dropout;
    Norm m_inputNorm;
    NearIdentity m_query;
    NearIdentity m_key;
    NearIdentity m_value;
    NearIdentity m_output;
    Norm m_attentionNorm;
    NearIdentity m_residual;
    Norm m_lastNorm;
};

} // namespace paralens
