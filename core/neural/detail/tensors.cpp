#include "neural/detail/tensors.h"

namespace paralens {

at::Device torchDevice(Device device) {
    return device == Device::Cuda ? at::kCUDA : at::kCPU;
}

at::ScalarType torchType(Precision precision) {
    return precision == Precision::Bf16 ? at::kBFloat16 : at::kFloat;
}

at::Tensor toTensor(const Matrix& matrix) {
    at::Tensor tensor =
        at::empty({static_cast<long>(matrix.rows()), static_cast<long>(matrix.columns)}, at::kFloat);
    std::ranges::copy(matrix.values, tensor.data_ptr<float>());
    return tensor;
}

Matrix toMatrix(const at::Tensor& tensor) {
    const at::Tensor plain = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    const float* values = plain.data_ptr<float>();
    return {static_cast<std::size_t>(plain.size(-1)), {values, values + plain.numel()}};
}

at::Tensor unitRows(const at::Tensor& rows) {
    const at::Tensor exact = rows.to(at::kFloat);
    return exact / exact.norm(2, -1, true).clamp_min(1e-12);
}

TokenBatch padTokens(std::span<const TokenIds> rows, PadSide side, const at::Tensor& embeddings) {
    const auto longest = std::ssize(*std::ranges::max_element(rows, {}, &TokenIds::size));
    const at::Tensor ids = at::zeros({std::ssize(rows), longest}, at::kLong);
    const at::Tensor isReal = at::zeros(ids.sizes(), at::kBool);
    for (long row = 0; row < std::ssize(rows); ++row) {
        // On a GPU, a look-up out of range would leave the device unusable until the program ends.
        const auto isKnown = [&](std::int64_t id) { return id >= 0 && id < embeddings.size(0); };
        TORCH_CHECK(!rows[row].empty() && std::ranges::all_of(rows[row], isKnown),
                    "a text is empty, or has a token that is not in its vocabulary");
        const long first = row * longest + (side == PadSide::Left ? longest - std::ssize(rows[row]) : 0);
        std::ranges::copy(rows[row], ids.data_ptr<std::int64_t>() + first);
        std::fill_n(isReal.data_ptr<bool>() + first, rows[row].size(), true);
    }
    return {ids.to(embeddings.device()), isReal.to(embeddings.device())};
}

} // namespace paralens
