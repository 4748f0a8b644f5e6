#pragma once

#include "neural/detail/checkpoint.h"

namespace paralens {

struct Linear {
    at::Tensor weight;
    std::optional<at::Tensor> bias;

    /// Several prefixes are stacked into one layer, whose outputs stand side by side.
    static Linear load(Checkpoint& checkpoint, const std::vector<std::string>& prefixes);
    at::Tensor operator()(const at::Tensor& input) const { return at::linear(input, weight, bias); }
};

struct LayerNorm {
    at::Tensor weight;
    at::Tensor bias;
    double epsilon = 0;

    static LayerNorm load(Checkpoint& checkpoint, const std::string& prefix, double epsilon);
    /// Works in fp32 whatever it is given: this is where bf16 would lose the most.
    at::Tensor operator()(const at::Tensor& input) const;
};

enum class Activation { Gelu, GeluTanh, QuickGelu };

struct FeedForward {
    Linear up;
    Linear down;
    Activation activation = Activation::Gelu;

    at::Tensor operator()(const at::Tensor& input) const;
};

/// Which positions a position may look at.
struct Visibility {
    std::optional<at::Tensor> isReal; ///< [batch, length]
    bool causal = false;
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
    at::Tensor operator()(const at::Tensor& embeddings, const Visibility& visibility = {}) const;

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
    at::ScalarType m_type;
};

} // namespace paralens
