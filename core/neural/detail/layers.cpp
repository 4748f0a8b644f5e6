#include "neural/detail/layers.h"

#include "domain/text.h"
#include "neural/cpu/attend.h"
#include "neural/cpu/int8_linear.h"
#include "neural/cuda/fused.h"

namespace paralens {

Linear::Linear(const Checkpoint& checkpoint, const at::Tensor& weight, const std::optional<at::Tensor>& bias,
               Place place)
    : m_inputs(weight.size(1)), m_outputs(weight.size(0)) {
    if (checkpoint.isInt8() && place == Place::Inner) {
        m_int8 = std::make_shared<cpu::Int8Linear>(weight, bias);
    } else {
        m_weight = weight;
        m_bias = bias;
    }
}

Linear Linear::load(Checkpoint& checkpoint, const std::vector<std::string>& prefixes, Place place) {
    const auto stacked = [&](const char* suffix) {
        std::vector<at::Tensor> parts;
        parts.reserve(prefixes.size());
        for (const std::string& prefix : prefixes) {
            parts.push_back(checkpoint.tensor(prefix + suffix));
        }
        return parts.size() == 1 ? parts.front() : at::cat(parts);
    };
    const bool hasBias = checkpoint.has(prefixes.front() + ".bias");
    return {checkpoint, stacked(".weight"), hasBias ? std::optional(stacked(".bias")) : std::nullopt, place};
}

at::Tensor Linear::operator()(const at::Tensor& input, Activation activation) const {
    if (m_int8) {
        return (*m_int8)(input, activation);
    }
    at::Tensor output = at::linear(input.to(m_weight.scalar_type()), m_weight, m_bias);
    if (activation == Activation::None) {
        return output;
    }
    if (activation == Activation::QuickGelu) {
        return output * at::sigmoid(output * 1.702);
    }
    return at::gelu_(output, activation == Activation::GeluTanh ? "tanh" : "none");
}

at::Tensor attend(const at::Tensor& query, const at::Tensor& key, const at::Tensor& value, int heads,
                  const Visibility& visibility) {
    const auto byHead = [heads](const at::Tensor& tensor) {
        return tensor.unflatten(2, {heads, -1}).transpose(1, 2);
    };
    std::optional<at::Tensor> mask;
    if (visibility.isReal) {
        mask = visibility.isReal->unsqueeze(1).unsqueeze(1);
    }
    return at::scaled_dot_product_attention(byHead(query), byHead(key), byHead(value), mask, 0,
                                            visibility.causal)
        .transpose(1, 2)
        .flatten(2);
}

EncoderShape EncoderShape::read(const Checkpoint& checkpoint, const nlohmann::json& config,
                                const EncoderShape& defaults) {
    static const std::map<std::string, Activation> activations{{"gelu", Activation::Gelu},
                                                               {"gelu_new", Activation::GeluTanh},
                                                               {"gelu_pytorch_tanh", Activation::GeluTanh},
                                                               {"quick_gelu", Activation::QuickGelu}};
    EncoderShape shape{config.value("num_hidden_layers", defaults.layers),
                       config.value("num_attention_heads", defaults.heads),
                       config.value("layer_norm_eps", defaults.epsilon), defaults.activation};
    if (shape.layers < 1) {
        checkpoint.refuse("its config.json gives it no layers");
    }
    if (const std::string name = config.value("hidden_act", ""); !name.empty()) {
        if (!activations.contains(name)) {
            checkpoint.refuse("its activation " + inQuotes(name) + " is not supported");
        }
        shape.activation = activations.at(name);
    }
    return shape;
}

EncoderStack::EncoderStack(Checkpoint& checkpoint, const std::string& prefix, Layout layout,
                           const EncoderShape& shape)
    : m_heads(shape.heads), m_normsFirst(layout == Layout::Clip), m_isInt8(checkpoint.isInt8()) {
    for (int index = 0; index < shape.layers; ++index) {
        const auto name = [&](const char* clip, const char* bert) {
            return layout == Layout::Clip ? concat(prefix, "encoder.layers.", index, '.', clip)
                                          : concat(prefix, "encoder.layer.", index, '.', bert);
        };
        m_layers.push_back(
            {Linear::load(checkpoint, {name("self_attn.q_proj", "attention.self.query"),
                                       name("self_attn.k_proj", "attention.self.key"),
                                       name("self_attn.v_proj", "attention.self.value")}),
             Linear::load(checkpoint, {name("self_attn.out_proj", "attention.output.dense")}),
             LayerNorm::load(checkpoint, name("layer_norm1", "attention.output.LayerNorm"), shape.epsilon),
             {Linear::load(checkpoint, {name("mlp.fc1", "intermediate.dense")}),
              Linear::load(checkpoint, {name("mlp.fc2", "output.dense")}), shape.activation},
             LayerNorm::load(checkpoint, name("layer_norm2", "output.LayerNorm"), shape.epsilon)});
    }
}

at::Tensor EncoderStack::operator()(const at::Tensor& embeddings, const Visibility& visibility,
                                    const std::optional<at::Tensor>& readAt) const {
    at::Tensor hidden = embeddings.to(at::kFloat, false, true);
    if (m_layers.empty()) {
        return hidden;
    }
    at::Tensor input = m_normsFirst ? m_layers.front().attentionNorm(hidden) : hidden;
    const auto add = [&](const at::Tensor& change, const LayerNorm& own, const LayerNorm& following) {
        input = cuda::addAndNorm(m_addAndNorm, hidden, change, m_normsFirst ? following : own, !m_normsFirst);
    };
    for (auto layer = m_layers.begin();; ++layer) {
        const bool isLast = layer + 1 == m_layers.end();
        const auto parts = layer->queryKeyValue(input).chunk(3, -1);
        at::Tensor mixed =
            (m_isInt8 ? cpu::attend : attend)(parts[0], parts[1], parts[2], m_heads, visibility);
        if (readAt && isLast) {
            const at::Tensor rows = at::arange(hidden.size(0), readAt->options());
            mixed = mixed.index({rows, *readAt});
            hidden = hidden.index({rows, *readAt});
        }
        add(layer->attentionOutput(mixed), layer->attentionNorm, layer->feedForwardNorm);
        const at::Tensor change = layer->feedForward(input);
        if (isLast) {
            return m_normsFirst ? hidden.add_(change) : layer->feedForwardNorm(hidden.add_(change));
        }
        add(change, layer->feedForwardNorm, (layer + 1)->attentionNorm);
    }
}

} // namespace paralens
