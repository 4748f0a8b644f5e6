#include "neural/cpu/attend.h"

#include "neural/cpu/kernels.h"
#include "neural/cpu/parallel.h"

namespace paralens::cpu {

at::Tensor attend(const at::Tensor& query, const at::Tensor& key, const at::Tensor& value, int heads,
                  const Visibility& visibility) {
    TORCH_CHECK(heads > 0 && query.size(2) % heads == 0 && key.size(2) == query.size(2) &&
                    key.size(0) == query.size(0) && key.sizes() == value.sizes(),
                "its heads do not fit its width");
    TORCH_CHECK(query.stride(2) == 1 && key.stride(2) == 1 && key.strides() == value.strides());
    const long width = query.size(2) / heads;
    const at::Tensor counts =
        visibility.isReal ? visibility.isReal->sum(1) : at::full(key.size(0), key.size(1), at::kLong);
    at::Tensor output = at::empty(query.sizes(), at::kFloat);
    forEachIndex(query.size(0) * heads, [&](long task) {
        const auto start = [&](const at::Tensor& tensor) {
            return tensor.data_ptr<float>() + task / heads * tensor.stride(0) + task % heads * width;
        };
        attendHead({start(query), query.stride(1), query.size(1), start(key), start(value), key.stride(1),
                    counts.const_data_ptr<std::int64_t>()[task / heads], width, visibility.causal,
                    start(output), output.stride(1)});
    });
    return output;
}

} // namespace paralens::cpu
