#include "models/dual_encoder.h"

#include "models/grounding/span_finder.h"
#include "models/parts/clips.h"
#include "models/parts/network.h"

namespace paralens {
namespace {

class DualEncoder final : public Network {
public:
    explicit DualEncoder(ModelSetup setup)
        : Network(std::move(setup), {}), m_adapter(m_parameters, textWidth(), Parameters::Group::Head) {
        if (m_setup.projectedWidth) {
            m_projection = m_parameters.add(
                "projection", m_parameters.normal({frameWidth(), textWidth()}, 1 / std::sqrt(textWidth())));
        }
    }

private:
    std::vector<Grounding> spansOf(std::span<const std::string> texts) override {
        const VideoFeatures& video = *videos().front();
        const Matrix curves = toMatrix(at::linear(scaledTexts(texts), directions(video.frames)));
        std::vector<Grounding> groundings;
        for (std::size_t row = 0; row < curves.rows(); ++row) {
            const auto curve = curves.row(row);
            const std::vector<ScoredSpan> ranked = findSpans(curve, video.bins, kKeptCandidates);
            groundings.push_back({ranked.front().span, {curve.begin(), curve.end()}, ranked});
        }
        return groundings;
    }

    long textWidth() const { return static_cast<long>(m_setup.projectedWidth.value_or(m_setup.width)); }

    /// Adapted embeddings, of length 1/τ.
    at::Tensor scaledTexts(std::span<const std::string> texts) const {
        const at::Tensor adapted = m_adapter(toTensor(m_setup.embedTexts(texts)).to(device()));
        return unitRows(m_projection.defined() ? at::linear(adapted, m_projection) : adapted) *
               m_setup.logitScale;
    }

    at::Tensor wholeVideos() const {
        Matrix pooled;
        for (const SharedFeatures& video : videos()) {
            pooled.append(pooledFrames(*video, std::nullopt));
        }
        return directions(pooled);
    }

    GalleryScorer galleryScorer(std::span<const std::string> texts) override {
        return [this, scaled = scaledTexts(texts)] { return at::linear(scaled, wholeVideos()); };
    }

    Scores scoresOf(std::span<const BatchClaim> claims) override {
        Matrix targets;
        std::vector<float> pooled;
        for (const BatchClaim* last = nullptr; const BatchClaim& each : claims) {
            if (last == nullptr || each.example != last->example ||
                each.claim.target.span != last->claim.target.span) {
                pooled = pooledFrames(*batch()[each.example].video, each.claim.target.span);
            }
            targets.append(pooled);
            last = &each;
        }
        const at::Tensor texts = scaledTexts(statementsOf(claims));
        return {(texts * directions(targets)).sum(1),
                [this, texts] { return at::linear(texts, wholeVideos()); }};
    }

    /// Cross-entropy of the truth against its rivals: a question's wrong answers; otherwise the batch's other
    /// videos and, for a span, the frames outside it.
    at::Tensor ownLoss(const StepPlace& /*place*/) override {
        const std::vector<BatchClaim> claims = ownClaims();
        const at::Tensor texts = scaledTexts(statementsOf(claims));
        const at::Tensor ofOwnVideos =
            at::linear(texts, wholeVideos()).log_softmax(1).gather(1, videoIndices(claims).unsqueeze(1));
        std::vector<at::Tensor> logProbabilities;
        for (long row = 0; row < std::ssize(claims); ++row) {
            const Example& example = batch()[row];
            if (!example.wrongAnswers.empty()) {
                logProbabilities.push_back(answerLogits(claims[row]).log_softmax(0)[0]);
                continue;
            }
            logProbabilities.push_back(ofOwnVideos[row][0]);
            if (example.claim.target.span) {
                logProbabilities.push_back(spanAndRivals(example).mv(texts[row]).log_softmax(0)[0]);
            }
        }
        return -at::stack(logProbabilities).sum() / std::ssize(claims);
    }

    at::Tensor answerLogits(const BatchClaim& right) {
        std::vector claims{right};
        for (const std::string& answer : batch()[right.example].wrongAnswers) {
            claims.emplace_back(right).claim.target.answer = answer;
        }
        return scoresOf(claims).ofTargets;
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

    Adapter m_adapter;
    at::Tensor m_projection;
};

} // namespace

std::unique_ptr<BaseModel> makeDualEncoder(ModelSetup setup) {
    return std::make_unique<DualEncoder>(std::move(setup));
}

} // namespace paralens
