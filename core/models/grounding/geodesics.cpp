#include "models/grounding/geodesics.h"

#include <queue>

namespace paralens {

Geodesics::Geodesics(const at::Tensor& points, long neighbours) {
    const at::Tensor own = points.detach();
    const auto [cosines, nearest] =
        at::linear(own, own).fill_diagonal_(-2).topk(std::min(neighbours, own.size(0) - 1));
    m_cosines = cosines.clamp_max(1).cpu();
    m_neighbours = nearest.cpu();
}

std::vector<float> Geodesics::closenessTo(long source) const {
    const auto cosines = m_cosines.accessor<float, 2>();
    const auto neighbours = m_neighbours.accessor<std::int64_t, 2>();
    std::vector<float> closeness(cosines.size(0));
    std::priority_queue<std::pair<float, long>> frontier;
    for (frontier.emplace(1, source); !frontier.empty();) {
        const auto [reached, point] = frontier.top();
        frontier.pop();
        if (reached > closeness[point]) {
            closeness[point] = reached;
            for (long edge = 0; edge < cosines.size(1); ++edge) {
                frontier.emplace(reached - (1 - cosines[point][edge]), neighbours[point][edge]);
            }
        }
    }
    return closeness;
}

} // namespace paralens
