#include "neural/cpu/int8_linear.h"

#include "neural/cpu/parallel.h"

namespace paralens::cpu {
namespace {

/// So many rows of inputs stay in the second-level cache beside two panels.
constexpr long kMostRowsAtOnce = 240;

Gate gateOf(Activation activation) {
    switch (activation) {
        case Activation::Gelu:
            return {1.5950158F, 0.0740113F, -0.00070303F}; // a fit, within 3e-5
        case Activation::GeluTanh:
            return {1.5957691F, 0.0713548F, 0};
        case Activation::QuickGelu:
            return {1.702F, 0, 0};
        default:
            return {};
    }
}

} // namespace

Int8Linear::Int8Linear(const at::Tensor& weight, const std::optional<at::Tensor>& bias)
    : m_inputs(weight.size(1)),
      m_outputs(weight.size(0)),
      m_depth(wholeBlocks(m_inputs)),
      m_weights(at::zeros({wholeBlocks(m_outputs), m_depth}, at::kChar)),
      m_offsets(at::zeros(wholeBlocks(m_outputs), at::kInt)),
      m_steps(at::zeros(wholeBlocks(m_outputs), at::kFloat)),
      m_bias(at::zeros_like(m_steps)) {
    TORCH_CHECK(weight.dim() == 2 && weight.numel() > 0, "a layer's weights are not a matrix");
    if (bias) {
        m_bias.slice(0, 0, m_outputs).copy_(*bias);
    }
    const at::Tensor rows = weight.contiguous();
    const float* values = rows.const_data_ptr<float>();
    forEachIndex(wholeBlocks(m_outputs) / kBlock, [&](long index) {
        std::vector<float> scratch(m_depth);
        std::vector<std::uint8_t> bytes(m_depth);
        const Panel target = panel(index);
        for (long row = index * kBlock; row < std::min(m_outputs, (index + 1) * kBlock); ++row) {
            const float step = quantiseRow(values + row * m_inputs, m_inputs, scratch.data(), bytes.data());
            packOutput(bytes.data(), step, m_depth, target, row % kBlock);
        }
    });
}

Panel Int8Linear::panel(long index) const {
    const long first = index * kBlock;
    return {m_weights.data_ptr<std::int8_t>() + first * m_depth, m_offsets.data_ptr<std::int32_t>() + first,
            m_steps.data_ptr<float>() + first, m_bias.data_ptr<float>() + first};
}

at::Tensor Int8Linear::operator()(const at::Tensor& input, Activation activation) const {
    TORCH_CHECK(input.size(-1) == m_inputs, "a layer's weights do not fit its input");
    const at::Tensor plain = input.contiguous();
    const long rows = plain.numel() / m_inputs;
    const at::Tensor quantised = at::empty({rows, m_depth}, at::kByte);
    auto* bytes = quantised.data_ptr<std::uint8_t>();
    const float* values = plain.const_data_ptr<float>();
    std::vector<float> steps(rows);
    forEachRun(rows, 32, [&](long first, long end) {
        const at::Tensor memory = at::empty(m_depth, at::kFloat);
        auto* scratch = memory.data_ptr<float>();
        for (long row = first; row < end; ++row) {
            steps[row] = quantiseRow(values + row * m_inputs, m_inputs, scratch, bytes + row * m_depth);
        }
    });

    std::vector<std::int64_t> shape = input.sizes().vec();
    shape.back() = m_outputs;
    at::Tensor output = at::empty(shape, at::kFloat);
    auto* results = output.data_ptr<float>();
    const long panels = wholeBlocks(m_outputs) / kBlock;
    const long bands = (rows + kMostRowsAtOnce - 1) / kMostRowsAtOnce;
    // Each thread takes a run of neighbouring panels, since each panel fetches the next.
    forEachRun(bands * panels, 1, [&](long first, long end) {
        for (long task = first; task < end; ++task) {
            const long row = task / panels * rows / bands;
            const long endRow = (task / panels + 1) * rows / bands;
            const long column = task % panels * kBlock;
            multiplyPanel({bytes + row * m_depth, &steps[row], endRow - row, m_depth,
                           results + row * m_outputs + column, m_outputs,
                           std::min(kBlock, m_outputs - column), gateOf(activation)},
                          panel(task % panels));
        }
    });
    return output;
}

} // namespace paralens::cpu
