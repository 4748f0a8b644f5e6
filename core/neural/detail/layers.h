#pragma once

#include "neural/cuda/vetted_kernel.h"
#include "neural/detail/activation.h"
#include "neural/detail/layer_norm.h"
#include "neural/detail/visibility.h"

namespace paralens {

namespace cpu {
class Int8Linear;
}

class Linear {
public:
    /// In int8, a network's first and last layers stay in fp32. They take little time, and their rounding
    /// matters most: that of the patches alone can take a picture with fine stripes to a cosine of 0.96.
    enum class Place { Inner, Edge };

    Linear(const Checkpoint& checkpoint, const at::Tensor& weight, const std::optional<at::Tensor>& bias,
           Place place = Place::Inner);
    /// Several prefixes are stacked into one layer, whose outputs stand side by side.
    static Linear load(Checkpoint& checkpoint, const std::vector<std::string>& prefixes,
                       Place place = Place::Inner);

    long inputs() const { return m_inputs; }
    long outputs() const { return m_outputs; }
    /// Converts `input` to the working precision if need be.
    at::Tensor operator()(const at::Tensor& input, Activation activation = Activation::None) const;

private:
    long m_inputs;
    long m_outputs;
    at::Tensor m_weight;
    std::optional<at::Tensor> m_bias;
    std::shared_ptr<const cpu::Int8Linear> m_int8;
};

struct FeedForward {
    Linear up;
    Linear down;
    Activation activation = Activation::Gelu;

    at::Tensor operator()(const at::Tensor& input) const { return down(up(input, activation)); }
};

/// Multi-head attention on [batch, length, width] tensors.
at::Tensor attend(const at::Tensor& query, const at::Tensor& key, const at::Tensor& value, int heads,
                  const Visibility& visibility);

struct EncoderShape {
    int layers = 0;
    int heads = 0;
    double epsilon = 0;
    Activation activation = Activation::Gelu;

    /// `defaults` supplies what `config` leaves out.
    static EncoderShape read(const Checkpoint& checkpoint, const nlohmann::json& config,
                             const EncoderShape& defaults);
};

/// The transformer layers of every encoder. The residual stream stays in fp32.
class EncoderStack {
public:
    /// The layouts differ in their tensors' names, and in whether a norm comes before or after each block.
    enum class Layout { Clip, Bert };

    EncoderStack(Checkpoint& checkpoint, const std::string& prefix, Layout layout, const EncoderShape& shape);
    /// Given `readAt`, a position for each row, the last layer works on those alone and gives [rows, width].
    at::Tensor operator()(const at::Tensor& embeddings, const Visibility& visibility = {},
                          const std::optional<at::Tensor>& readAt = {}) const;

private:
    struct Layer {
        Linear queryKeyValue;
        Linear attentionOutput;
        LayerNorm attentionNorm;
        FeedForward feedForward;
        LayerNorm feedForwardNorm;
    };

    std::vector<Layer> m_layers;
    int m_heads;
    bool m_normsFirst;
    bool m_isInt8;
    mutable cuda::VettedKernel m_addAndNorm;
};

} // namespace paralens
