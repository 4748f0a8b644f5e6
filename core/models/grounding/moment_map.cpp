#include "models/grounding/moment_map.h"

#include "models/parts/clips.h"
#include "models/parts/packing.h"

namespace paralens {

MomentMap::MomentMap(int clips, at::Device device) : m_clips(clips) {
    std::vector<long> places;
    for (int reach = 0; reach < clips; ++reach) {
        for (int first = 0; first + reach < clips; ++first) {
            m_cells.push_back({first, first + reach});
            places.push_back(long{first} * clips + first + reach);
        }
    }
    m_places = indexTensor(places, device);
}

Span MomentMap::spanOf(const VideoFeatures& video, const Cell& cell) const {
    return partOf(extentOf(video), cell.first, cell.last, m_clips);
}

std::vector<float> MomentMap::overlaps(const VideoFeatures& video, std::span<const Span> truth) const {
    std::vector<float> best(m_cells.size());
    for (std::size_t index = 0; index < best.size(); ++index) {
        const Span own = spanOf(video, m_cells[index]);
        for (const Span& span : truth) {
            best[index] = std::max(best[index], static_cast<float>(intersectionOverUnion(own, span)));
        }
    }
    return best;
}

at::Tensor MomentMap::pooled(const at::Tensor& clips) const {
    std::vector diagonals{clips};
    at::Tensor channelsLast = clips.unsqueeze(1).permute({0, 3, 1, 2});
    for (int reach = 1; reach < m_clips; ++reach) {
        channelsLast = at::max_pool2d(channelsLast, {1, 2}, {1, 1});
        diagonals.push_back(channelsLast.permute({0, 2, 3, 1}).squeeze(1));
    }
    return at::cat(diagonals, 1);
}

at::Tensor MomentMap::square(const at::Tensor& cells) const {
    return at::zeros({cells.size(0), long{m_clips} * m_clips, cells.size(2)},
                     cells.options().requires_grad(false))
        .index_copy(1, m_places, cells)
        .unflatten(1, {m_clips, m_clips})
        .permute({0, 3, 1, 2});
}

at::Tensor MomentMap::cellsOf(const at::Tensor& square) const {
    return square.permute({0, 2, 3, 1}).flatten(1, 2).index_select(1, m_places);
}

Grounding MomentMap::grounding(const VideoFeatures& video, std::span<const float> scores,
                               double mostOverlap) const {
    std::vector<std::size_t> order(m_cells.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return scores[index]; });
    Grounding grounding;
    std::vector<float> bestOfClip(m_clips, std::numeric_limits<float>::min());
    for (const std::size_t index : order) {
        const Span span = spanOf(video, m_cells[index]);
        // Cells overlap by simple fractions, which rounding must not put on either side of the limit.
        const auto isCovered = [&](const ScoredSpan& better) {
            return intersectionOverUnion(better.span, span) > mostOverlap + 1e-9;
        };
        if (grounding.ranked.size() < kKeptCandidates && std::ranges::none_of(grounding.ranked, isCovered)) {
            grounding.ranked.push_back({span, scores[index]});
        }
        for (int clip = m_cells[index].first; clip <= m_cells[index].last; ++clip) {
            bestOfClip[clip] = std::max(bestOfClip[clip], scores[index]);
        }
    }
    grounding.span = grounding.ranked.front().span;
    std::ranges::transform(bestOfClip, bestOfClip.begin(), [](float score) { return std::log(score); });
    grounding.frameLogits = spreadOverBins(video, bestOfClip);
    return grounding;
}

} // namespace paralens
