#pragma once

#include "neural/detail/visibility.h"

namespace paralens::cpu {

/// Multi-head attention on [batch, length, width] tensors in fp32. Padding must come last in its row.
at::Tensor attend(const at::Tensor& query, const at::Tensor& key, const at::Tensor& value, int heads,
                  const Visibility& visibility);

} // namespace paralens::cpu
