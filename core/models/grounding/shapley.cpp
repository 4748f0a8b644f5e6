#include "models/grounding/shapley.h"

namespace paralens {
namespace {

/// Where a coalition is worth its largest member, each rise from one value to the next is shared equally by
/// those who reach it. So no coalition has to be sampled.
at::Tensor sharesOfRowMaxima(const at::Tensor& rows) {
    const auto [sorted, order] = at::sort(rows, std::optional(true), 1, false);
    const at::Tensor rises = sorted - at::constant_pad_nd(sorted, {1, -1});
    return at::empty_like(sorted).scatter_(
        1, order, (rises / at::arange(rows.size(1), 0, -1, rows.device())).cumsum(1));
}

} // namespace

at::Tensor shapleyInteractions(const at::Tensor& alignment) {
    return (sharesOfRowMaxima(alignment) / alignment.size(0) +
            sharesOfRowMaxima(alignment.t()).t() / alignment.size(1)) /
           2;
}

} // namespace paralens
