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

std::vector<Claim> optionClaims(const Query& question) {
    std::vector<Claim> claims;
    claims.reserve(question.options.size());
    for (const std::string& option : question.options) {
        claims.push_back({question.text, {question.span, option}});
    }
    return claims;
}

} // namespace paralens
