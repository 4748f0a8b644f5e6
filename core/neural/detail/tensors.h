#pragma once

#include "domain/matrix.h"
#include "domain/tokens.h"
#include "neural/compute.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

#include <span>

namespace paralens {

at::Device torchDevice(Device device);
at::ScalarType torchType(Precision precision);

at::Tensor toTensor(const Matrix& matrix);
Matrix toMatrix(const at::Tensor& tensor);

/// Rows scaled to length 1, in fp32.
at::Tensor unitRows(const at::Tensor& rows);

struct TokenBatch {
    at::Tensor ids;    ///< [rows, longest]
    at::Tensor isReal; ///< false at padding
};
enum class PadSide { Left, Right };
/// For looking up in `embeddings`, and on its device.
TokenBatch padTokens(std::span<const TokenIds> rows, PadSide side, const at::Tensor& embeddings);

} // namespace paralens
