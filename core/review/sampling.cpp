#include "review/sampling.h"

#include "domain/random.h"
#include "review/critic.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace paralens {

std::vector<ReviewItem> auditSample(std::span<const ReviewItem> rejected, std::size_t count,
                                    std::uint64_t seed) {
    std::map<Critic, std::vector<std::size_t>> byCritic;
    for (std::size_t index = 0; index < rejected.size(); ++index) {
        if (const std::optional<Critic> critic = criticOf(rejected[index])) {
            byCritic[*critic].push_back(index);
        }
    }
    Random random(seed);
    std::vector<std::pair<std::size_t, std::size_t>> turnsAndIndices;
    for (auto& [critic, indices] : byCritic) {
        random.shuffle(indices);
        for (std::size_t turn = 0; turn < indices.size(); ++turn) {
            turnsAndIndices.emplace_back(turn, indices[turn]);
        }
    }
    std::ranges::sort(turnsAndIndices);
    turnsAndIndices.resize(std::min(count, turnsAndIndices.size()));
    std::ranges::sort(turnsAndIndices, {}, [](const auto& pair) { return pair.second; });
    std::vector<ReviewItem> sample;
    sample.reserve(turnsAndIndices.size());
    for (const auto& [turn, index] : turnsAndIndices) {
        sample.push_back(rejected[index]);
    }
    return sample;
}

std::vector<std::string> inSampleOrder(std::vector<std::string> ids, std::uint64_t seed) {
    // Hashed twice, since ids that differ only at their end would otherwise stay together.
    std::ranges::sort(ids, {},
                      [seed](const std::string& id) { return stableHash(id, stableHash(id, seed)); });
    return ids;
}

std::vector<std::vector<std::string>> shareOut(std::span<const std::string> ids, std::size_t reviewers,
                                               double overlap) {
    const auto shared = static_cast<std::size_t>(
        std::ceil(std::clamp(overlap, 0.0, 1.0) * static_cast<double>(ids.size()) - 1e-9));
    std::vector shares(reviewers, std::vector<std::string>(ids.begin(), ids.begin() + shared));
    for (std::size_t index = shared; index < ids.size(); ++index) {
        shares[(index - shared) % reviewers].push_back(ids[index]);
    }
    return shares;
}

} // namespace paralens
