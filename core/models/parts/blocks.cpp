#include "models/parts/blocks.h"

#include "domain/error.h"
#include "domain/text.h"
#include "neural/cpu/attend.h"
#include "neural/detail/layers.h"

#include <numbers>

namespace paralens {
namespace {

constexpr long kAdapterWidth = 64;

} // namespace

Dense::Dense(Parameters& parameters, const std::string& name, long inputs, long outputs)
    : Dense(parameters, name, parameters.uniform({outputs, inputs}, 1 / std::sqrt(inputs)),
            at::zeros({outputs})) {}

Dense::Dense(Parameters& parameters, const std::string& name, const at::Tensor& weight,
             const at::Tensor& bias, Parameters::Group group)
    : m_weight(parameters.add(name + ".weight", weight, group)),
      m_bias(parameters.add(name + ".bias", bias, group)),
      m_type(parameters.productType()) {}

Dense Dense::constant(Parameters& parameters, const std::string& name, long inputs, long outputs,
                      double bias) {
    return {parameters, name, at::zeros({outputs, inputs}), at::full({outputs}, bias)};
}

at::Tensor Dense::operator()(const at::Tensor& input) const {
    return at::linear(input.to(m_type), m_weight.to(m_type), m_bias.to(m_type));
}

Norm::Norm(Parameters& parameters, const std::string& name, long width)
    : gain(parameters.add(name + ".weight", at::ones({width}))),
      bias(parameters.add(name + ".bias", at::zeros({width}))) {}

Norm::Norm(at::Tensor ownGain, at::Tensor ownBias, double ownEpsilon)
    : gain(std::move(ownGain)), bias(std::move(ownBias)), epsilon(ownEpsilon) {}

at::Tensor Norm::operator()(const at::Tensor& input) const {
    return at::layer_norm(input.to(at::kFloat), gain.sizes(), gain, bias, epsilon);
}

void TransformerLayer::apply(Sequences& sequences, Parameters& parameters) const {
    auto& [rows, packing] = sequences;
    const auto parts = packing.padded(queryKeyValue(rows)).to(at::kFloat).chunk(3, 2);
    // Our own kernel skips the padding, but has no gradient.
    static const bool hasKernel = processorRunsInt8();
    const at::Tensor mixed =
        (hasKernel && rows.is_cpu() && !at::GradMode::is_enabled() ? cpu::attend : attend)(
            parts[0], parts[1], parts[2], heads, {packing.isReal()});
    const at::Tensor attended = attentionOutput(packing.packed(mixed));
    rows = attentionNorm(rows.to(at::kFloat) + parameters.dropout(attended, dropout));
    rows = feedForwardNorm(rows + parameters.dropout(down(at::gelu(up(rows))), dropout));
}

void TransformerShape::check() const {
    if (width % heads != 0) {
        throw Error("The setting width", concat("this model needs a multiple of ", heads));
    }
}

Transformer::Transformer(Parameters& parameters, const std::string& name, const TransformerShape& shape)
    : m_parameters(parameters) {
    shape.check();
    const long width = shape.width;
    for (int layer = 0; layer < shape.layers; ++layer) {
        const auto part = [&](const char* own) { return concat(name, '.', layer, '.', own); };
        m_layers.push_back({{parameters, part("qkv"), width, 3 * width},
                            {parameters, part("attention"), width, width},
                            {parameters, part("attention_norm"), width},
                            {parameters, part("up"), width, shape.widening * width},
                            {parameters, part("down"), shape.widening * width, width},
                            {parameters, part("norm"), width},
                            shape.heads,
                            shape.dropout});
    }
}

Sequences Transformer::operator()(Sequences sequences) const {
    for (const TransformerLayer& layer : m_layers) {
        layer.apply(sequences, m_parameters);
    }
    return sequences;
}

Perceptron::Perceptron(Parameters& parameters, const std::string& name, const std::vector<long>& widths) {
    for (std::size_t layer = 0; layer + 1 < widths.size(); ++layer) {
        m_layers.emplace_back(parameters, concat(name, '.', layer), widths[layer], widths[layer + 1]);
    }
}

at::Tensor Perceptron::operator()(at::Tensor input) const {
    for (const Dense& layer : m_layers) {
        input = layer(&layer == m_layers.data() ? input : at::relu(input));
    }
    return input.to(at::kFloat);
}

at::Tensor sinusoids(const at::Tensor& places, long width) {
    const at::Tensor angles =
        places.unsqueeze(-1) * std::numbers::pi * at::logspace(-1, 5, width / 2, 2, places.device());
    return at::cat({angles.sin(), angles.cos()}, -1);
}

Adapter::Adapter(Parameters& parameters, long width, Parameters::Group group)
    : m_down(parameters.add("adapter.down", parameters.normal({kAdapterWidth, width}, 1), group)),
      m_up(parameters.add("adapter.up", at::zeros({width, kAdapterWidth}), group)) {}

at::Tensor Adapter::operator()(const at::Tensor& frozen) const {
    return frozen + at::linear(at::gelu(at::linear(frozen, m_down)), m_up) / std::sqrt(kAdapterWidth);
}

} // namespace paralens
