#include "models/base_model.h"

#include "neural/detail/tensors.h"

namespace paralens {

std::vector<double> BaseModel::score(const VideoFeatures& video, std::span<const Claim> claims) {
    if (claims.empty()) {
        return {};
    }
    const at::NoGradGuard noGradients;
    const Matrix values = toMatrix(logits(video, claims));
    return {values.values.begin(), values.values.end()};
}

std::vector<double> BaseModel::scoreOptions(const VideoFeatures& video, const std::string& question,
                                            const std::optional<Span>& span,
                                            std::span<const std::string> options) {
    std::vector<Claim> claims;
    for (const std::string& option : options) {
        claims.push_back({question, {span, option}});
    }
    return score(video, claims);
}

} // namespace paralens
