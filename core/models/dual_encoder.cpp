#include "models/dual_encoder.h"

#include "domain/error.h"
#include "domain/text.h"
#include "models/grounding/span_finder.h"
#include "models/optimizer.h"
#include "neural/detail/tensors.h"

#include <ATen/CPUGeneratorImpl.h>

namespace paralens {
namespace {

constexpr long kAdapterWidth = 64;

/// The sum of the frames in `span`, each weighed by its share of it. Of all frames if none is in it.
std::vector<float> pooledFrames(const VideoFeatures& video, const std::optional<Span>& span) {
    std::vector<float> sum(video.frames.columns);
    bool found = false;
    for (std::size_t index = 0; index < video.bins.size(); ++index) {
        const auto share = static_cast<float>(span ? overlapSeconds(*span, video.bins[index]) : 1);
        if (share > 0) {
            found = true;
            std::ranges::transform(sum, video.frames.row(index), sum.begin(),
                                   [share](float total, float value) { return total + share * value; });
        }
    }
    return found || !span ? sum : pooledFrames(video, std::nullopt);
}

class DualEncoder final : public BaseModel {
public:
    explicit DualEncoder(DualEncoderSetup setup)
        : m_setup(std::move(setup)),
          m_device(torchDevice(m_setup.device)),
          m_parameters(initialParameters()),
          m_optimizer(parameterList(), m_setup.learningRate) {}

    at::Tensor logits(const VideoFeatures& video, std::span<const Claim> claims) override {
        std::vector<std::string> statements;
        Matrix targets;
        std::vector<float> pooled;
        for (std::size_t index = 0; index < claims.size(); ++index) {
            const Claim& claim = claims[index];
            if (index == 0 || claim.target.span != claims[index - 1].target.span) {
                pooled = pooledFrames(video, claim.target.span);
            }
            statements.push_back(statementOf(claim));
            targets.append(pooled);
        }
        return (scaledTexts(statements) * directions(targets)).sum(1);
    }

    std::vector<Grounding> ground(const VideoFeatures& video, std::span<const std::string> texts) override {
        if (texts.empty()) {
            return {};
        }
        const at::NoGradGuard noGradients;
        const Matrix curves = toMatrix(at::linear(scaledTexts(texts), directions(video.frames)));
        std::vector<Grounding> groundings;
        for (std::size_t row = 0; row < curves.rows(); ++row) {
            const auto curve = curves.row(row);
            const std::vector<ScoredSpan> ranked = findSpans(curve, video.bins, kKeptCandidates);
            groundings.push_back({ranked.front().span, {curve.begin(), curve.end()}, ranked});
        }
        return groundings;
    }

    Matrix scoreVideos(std::span<const std::string> texts, std::span<const SharedFeatures> videos) override {
        if (texts.empty() || videos.empty()) {
            return {videos.size()};
        }
        const at::NoGradGuard noGradients;
        return toMatrix(videoLogits(scaledTexts(texts), videos));
    }

    double trainStep(std::span<const Example> batch, const PluginTerm& pluginTerm) override {
        at::Tensor loss = ownLoss(batch);
        if (pluginTerm) {
            loss = loss + pluginTerm();
        }
        m_optimizer.minimize(loss);
        return loss.item<double>();
    }

    NamedMatrices weights() const override {
        NamedMatrices stored;
        for (const auto& [name, parameter] : m_parameters) {
            stored[name] = toMatrix(parameter);
        }
        return stored;
    }

    void loadWeights(const NamedMatrices& stored) override {
        const at::NoGradGuard noGradients;
        for (const auto& [name, parameter] : m_parameters) {
            if (!stored.contains(name) || toTensor(stored.at(name)).sizes() != parameter.sizes()) {
                throw Error("The checkpoint", concat("it has no ", name, " for features of width ", width()),
                            "Train again");
            }
            parameter.copy_(toTensor(stored.at(name)));
        }
    }

private:
    long width() const { return static_cast<long>(m_setup.width); }

    std::map<std::string, at::Tensor> initialParameters() const {
        const long textWidth = static_cast<long>(m_setup.projectedWidth.value_or(m_setup.width));
        const at::Generator generator = at::detail::createCPUGenerator(m_setup.seed);
        std::map<std::string, at::Tensor> parameters{
            {"adapter.down", at::randn({kAdapterWidth, textWidth}, generator)},
            {"adapter.up", at::zeros({textWidth, kAdapterWidth})}};
        if (m_setup.projectedWidth) {
            parameters["projection"] = at::randn({width(), textWidth}, generator) / std::sqrt(textWidth);
        }
        for (auto& entry : parameters) {
            entry.second = entry.second.to(m_device).requires_grad_();
        }
        return parameters;
    }

    std::vector<at::Tensor> parameterList() const {
        std::vector<at::Tensor> list;
        list.reserve(m_parameters.size());
        for (const auto& entry : m_parameters) {
            list.push_back(entry.second);
        }
        return list;
    }

    void requireWidth(const Matrix& rows) const {
        if (rows.columns != m_setup.width) {
            throw Error("The video's features",
                        concat("their width is ", rows.columns, ", but the model's is ", m_setup.width));
        }
    }

    at::Tensor directions(const Matrix& rows) const {
        requireWidth(rows);
        return unitRows(toTensor(rows).to(m_device));
    }

    /// Adapted embeddings, of length 1/τ.
    at::Tensor scaledTexts(std::span<const std::string> texts) const {
        const at::Tensor frozen = toTensor(m_setup.embedTexts(texts)).to(m_device);
        const at::Tensor hidden = at::gelu(at::linear(frozen, m_parameters.at("adapter.down")));
        const at::Tensor adapted =
            frozen + at::linear(hidden, m_parameters.at("adapter.up")) / std::sqrt(kAdapterWidth);
        return unitRows(m_setup.projectedWidth ? at::linear(adapted, m_parameters.at("projection"))
                                               : adapted) *
               m_setup.logitScale;
    }

    at::Tensor videoLogits(const at::Tensor& texts, std::span<const SharedFeatures> videos) const {
        Matrix pooled;
        for (const SharedFeatures& video : videos) {
            requireWidth(video->frames);
            pooled.append(pooledFrames(*video, std::nullopt));
        }
        return at::linear(texts, directions(pooled));
    }

    /// Cross-entropy of the truth against its rivals: a question's wrong answers; otherwise the batch's other
    /// videos and, for a span, the frames outside it.
    at::Tensor ownLoss(std::span<const Example> batch) {
        std::vector<SharedFeatures> videos;
        std::vector<std::string> statements;
        for (const Example& example : batch) {
            statements.push_back(statementOf(example.claim));
            if (std::ranges::find(videos, example.video) == videos.end()) {
                videos.push_back(example.video);
            }
        }
        const at::Tensor texts = scaledTexts(statements);
        const at::Tensor ofVideos = videoLogits(texts, videos).log_softmax(1);
        std::vector<at::Tensor> logProbabilities;
        for (long row = 0; row < std::ssize(batch); ++row) {
            const Example& example = batch[row];
            if (!example.wrongAnswers.empty()) {
                logProbabilities.push_back(answerLogits(example).log_softmax(0)[0]);
                continue;
            }
            logProbabilities.push_back(
                ofVideos[row][std::ranges::find(videos, example.video) - videos.begin()]);
            if (example.claim.target.span) {
                logProbabilities.push_back(spanAndRivals(example).mv(texts[row]).log_softmax(0)[0]);
            }
        }
        return -at::stack(logProbabilities).sum() / std::ssize(batch);
    }

    at::Tensor answerLogits(const Example& example) {
        std::vector<Claim> claims{example.claim};
        for (const std::string& answer : example.wrongAnswers) {
            claims.push_back({example.claim.text, {example.claim.target.span, answer}});
        }
        return logits(*example.video, claims);
    }

    at::Tensor spanAndRivals(const Example& example) const {
        const VideoFeatures& video = *example.video;
        Matrix rows;
        rows.append(pooledFrames(video, example.claim.target.span));
        for (std::size_t index = 0; index < video.bins.size(); ++index) {
            const auto touches = [&](const Span& span) {
                return overlapSeconds(span, video.bins[index]) > 0;
            };
            if (!touches(*example.claim.target.span) && std::ranges::none_of(example.otherSpans, touches)) {
                rows.append(video.frames.row(index));
            }
        }
        return directions(rows);
    }

    DualEncoderSetup m_setup;
    at::Device m_device;
    std::map<std::string, at::Tensor> m_parameters;
    Optimizer m_optimizer;
};

} // namespace

std::unique_ptr<BaseModel> makeDualEncoder(DualEncoderSetup setup) {
    return std::make_unique<DualEncoder>(std::move(setup));
}

} // namespace paralens
