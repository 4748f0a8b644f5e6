#include "models/parts/blocks.h"

#include "neural/cpu/attend.h"
#include "neural/detail/layers.h"

namespace paralens {
namespace {

constexpr long kAdapterWidth = 64;
constexpr double kTransformerDropout = 0.1;

} // namespace

Dense::Dense(Parameters& parameters, const std::string& name, long inputs, long outputs)
    : Dense(parameters, name, parameters.uniform({outputs, inputs}, 1 / std::sqrt(inputs)),
            at::zeros({outputs})) {}

Dense::Dense(Parameters& parameters, const std::string& name, const at::Tensor& weight,
             const at::Tensor& bias, Parameters::Group group)
    : m_weight(parameters.add(name + ".weight", weight, group)),
      m_bias(parameters.add(name + ".bias", bias, group)),
      m_type(parameters.productType()) {}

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

TransformerLayer TransformerLayer::fresh(Parameters& parameters, const std::string& name, long width,
                                         int heads) {
    return {{parameters, name + ".qkv", width, 3 * width},
            {parameters, name + ".attention", width, width},
            {parameters, name + ".attention_norm", width},
            {parameters, name + ".up", width, 4 * width},
            {parameters, name + ".down", 4 * width, width},
            {parameters, name + ".norm", width},
            heads};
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
    rows = attentionNorm(rows.to(at::kFloat) + parameters.dropout(attended, kTransformerDropout));
    rows = feedForwardNorm(rows + parameters.dropout(down(at::gelu(up(rows))), kTransformerDropout));
}

Adapter::Adapter(Parameters& parameters, long width, Parameters::Group group)
    : m_down(parameters.add("adapter.down", parameters.normal({kAdapterWidth, width}, 1), group)),
      m_up(parameters.add("adapter.up", at::zeros({width, kAdapterWidth}), group)) {}

at::Tensor Adapter::operator()(const at::Tensor& frozen) const {
    return frozen + at::linear(at::gelu(at::linear(frozen, m_down)), m_up) / std::sqrt(kAdapterWidth);
}

} // namespace paralens
