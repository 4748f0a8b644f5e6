#include "models/parts/network.h"

#include "domain/error.h"
#include "domain/text.h"
#include "models/parts/clips.h"

#include <c10/util/ScopeExit.h>

#include <numbers>

namespace paralens {

double Schedule::rateFactor(const StepPlace& place) const {
    constexpr double kWarmUp = 0.1;
    const double share = place.share();
    switch (shape) {
        case Shape::Cosine:
            return share < kWarmUp ? share / kWarmUp
                                   : (1 + std::cos(std::numbers::pi * (share - kWarmUp) / (1 - kWarmUp))) / 2;
        case Shape::Drops:
            return share < 8.0 / 18 ? 1 : share < 13.0 / 18 ? 0.1 : 0.01;
        case Shape::Drop:
            return share < 0.4 ? 1 : 0.1;
        case Shape::InverseRoot: {
            const double warmUps = (place.step + 1) / 400.0;
            return std::min(warmUps, 1 / std::sqrt(warmUps));
        }
        default:
            return 1;
    }
}

Network::Network(ModelSetup setup, const Schedule& published)
    : m_setup(std::move(setup)),
      m_parameters(m_setup.compute, m_setup.seed),
      m_schedule(m_setup.isReduced ? Schedule{Schedule::Shape::Cosine, published.mostGradientNorm}
                                   : published) {
    if (m_setup.textStem) {
        m_text.emplace(m_parameters, m_setup);
    }
}

void Network::setExamples(std::span<const Example> examples) {
    m_batch.assign(examples.begin(), examples.end());
    m_videos = {};
    m_videoOfExample.clear();
    for (const Example& example : examples) {
        if (example.video->frames.columns != m_setup.width) {
            throw Error("The video's features", concat("their width is ", example.video->frames.columns,
                                                       ", but the model's is ", m_setup.width));
        }
        m_videoOfExample.push_back(m_videos.numberOf(example.video));
    }
}

void Network::watch(std::span<const Example> examples) {
    setExamples(examples);
    m_encoded = encodeVideos();
}

void Network::watchGallery(std::span<const SharedFeatures> gallery) {
    constexpr std::size_t kMostGalleryBytes = std::size_t{512} << 20;
    if (m_galleryBytes > kMostGalleryBytes) {
        forget();
    }
    std::vector<Example> all;
    std::vector<Example> unknown;
    for (const SharedFeatures& video : gallery) {
        all.push_back({video});
        if (!m_gallery.contains(video)) {
            unknown.push_back({video});
        }
    }
    if (!unknown.empty()) {
        watch(unknown);
        for (long row = 0; row < std::ssize(videos()); ++row) {
            std::vector<at::Tensor>& own = m_gallery[videos()[row]];
            for (const at::Tensor& tensor : m_encoded) {
                m_galleryBytes += own.emplace_back(tensor[row]).nbytes();
            }
        }
    }
    setExamples(all);
    for (std::size_t index = 0; index < m_encoded.size(); ++index) {
        std::vector<at::Tensor> rows(videos().size());
        std::ranges::transform(videos(), rows.begin(),
                               [&](const SharedFeatures& video) { return m_gallery.at(video)[index]; });
        m_encoded[index] = at::stack(rows);
    }
}

void Network::forget() {
    m_gallery.clear();
    m_galleryBytes = 0;
    if (m_text) {
        m_text->forget();
    }
}

void Network::watch(const VideoFeatures& video) {
    const Example borrowed{SharedFeatures(SharedFeatures(), &video)};
    watch({&borrowed, 1});
}

std::vector<BatchClaim> Network::ownClaims() const {
    std::vector<BatchClaim> claims;
    claims.reserve(m_batch.size());
    for (const Example& example : m_batch) {
        claims.push_back({claims.size(), example.claim});
    }
    return claims;
}

at::Tensor Network::videoIndices(std::span<const BatchClaim> claims) const {
    std::vector<long> indices(claims.size());
    std::ranges::transform(claims, indices.begin(),
                           [&](const BatchClaim& each) { return m_videoOfExample[each.example]; });
    return indexTensor(indices, device());
}

std::vector<std::string> Network::statementsOf(std::span<const BatchClaim> claims) {
    std::vector<std::string> statements(claims.size());
    std::ranges::transform(claims, statements.begin(), statementOf, &BatchClaim::claim);
    return statements;
}

std::vector<Span> Network::trueSpansOf(const Example& example) {
    std::vector<Span> truth{example.claim.target.span.value()};
    truth.insert(truth.end(), example.otherSpans.begin(), example.otherSpans.end());
    return truth;
}

Network::GalleryScorer Network::pairByPair(std::size_t texts, PairScorer score) const {
    return [this, texts = static_cast<long>(texts), score = std::move(score)] {
        constexpr long kPairsAtOnce = 128;
        const long count = std::ssize(videos());
        std::vector<at::Tensor> blocks;
        for (long first = 0; first < texts * count; first += kPairsAtOnce) {
            std::vector<long> textOf;
            std::vector<long> videoOf;
            for (long pair = first; pair < std::min(first + kPairsAtOnce, texts * count); ++pair) {
                textOf.push_back(pair / count);
                videoOf.push_back(pair % count);
            }
            blocks.push_back(score(textOf, indexTensor(videoOf, device())));
        }
        return at::cat(blocks).view({texts, count});
    };
}

at::Tensor Network::onlyVideo(std::size_t texts) const {
    return indexTensor(std::vector<long>(texts), device());
}

std::optional<std::size_t> Network::nextExample(std::size_t own,
                                                const std::function<bool(const Example&)>& fits) const {
    for (std::size_t step = 1; step < m_batch.size(); ++step) {
        if (const std::size_t other = (own + step) % m_batch.size(); fits(m_batch[other])) {
            return other;
        }
    }
    return std::nullopt;
}

at::Tensor Network::directions(const Matrix& rows) const {
    return unitRows(toTensor(rows).to(device()));
}

at::Tensor Network::videoClips(int count) const {
    Matrix clips;
    for (const SharedFeatures& video : videos()) {
        clips.append(clipsOf(*video, {}, count));
    }
    return directions(clips).view({-1, count, frameWidth()}) * std::sqrt(frameWidth());
}

at::Tensor Network::groundingClips(int count) const {
    at::Tensor clips = videoClips(count);
    if (m_setup.isReduced) {
        // What all of a video's clips share says nothing of when, and lets a model learn the video by heart.
        clips = clips - clips.mean(1, true);
        clips = clips * (clips.square().mean({1, 2}, true) + 1e-6).rsqrt();
    }
    return clips;
}

at::Tensor Network::logits(const VideoFeatures& video, std::span<const Claim> claims) {
    watch(video);
    std::vector<BatchClaim> ofTheVideo;
    ofTheVideo.reserve(claims.size());
    for (const Claim& claim : claims) {
        ofTheVideo.push_back({0, claim});
    }
    return scoresOf(ofTheVideo).ofTargets;
}

Matrix Network::scoreVideos(std::span<const std::string> texts, std::span<const SharedFeatures> videos) {
    constexpr std::size_t kVideosAtOnce = 128;
    if (texts.empty() || videos.empty()) {
        return {videos.size()};
    }
    const at::NoGradGuard noGradients;
    const GalleryScorer score = galleryScorer(texts);
    std::vector<at::Tensor> blocks;
    for (std::size_t first = 0; first < videos.size(); first += kVideosAtOnce) {
        watchGallery(videos.subspan(first, std::min(kVideosAtOnce, videos.size() - first)));
        blocks.push_back(score().index_select(1, indexTensor(m_videoOfExample, device())));
    }
    return toMatrix(at::cat(blocks, 1));
}

std::vector<Grounding> Network::ground(const VideoFeatures& video, std::span<const std::string> texts) {
    if (texts.empty()) {
        return {};
    }
    const at::NoGradGuard noGradients;
    watch(video);
    return spansOf(texts);
}

std::vector<Grounding> Network::spansOf(std::span<const std::string> /*texts*/) {
    throw Error("The model", "it gives no spans");
}

void Network::expect(std::span<const std::string> texts) {
    const at::NoGradGuard noGradients;
    if (m_text && !texts.empty()) {
        m_text->sentences(texts);
    } else if (!texts.empty()) {
        m_setup.embedTexts(texts);
    }
}

Network::Optimizers& Network::optimizers() {
    if (!m_optimizers) {
        const auto of = [&](Parameters::Group group, double rate) {
            return Optimizer(m_parameters.inGroup(group), rate, settings().weightDecay);
        };
        m_optimizers = {of(Parameters::Group::Head, settings().learningRate),
                        of(Parameters::Group::Text, settings().textLearningRate)};
    }
    return *m_optimizers;
}

std::optional<at::Tensor> Network::gradientDivisor() const {
    if (m_schedule.mostGradientNorm == 0) {
        return std::nullopt;
    }
    std::vector<at::Tensor> squares;
    for (const auto group : {Parameters::Group::Head, Parameters::Group::Text}) {
        for (const at::Tensor& parameter : m_parameters.inGroup(group)) {
            if (parameter.grad().defined()) {
                squares.push_back(at::dot(parameter.grad().flatten(), parameter.grad().flatten()));
            }
        }
    }
    return (at::stack(squares).sum().sqrt() / m_schedule.mostGradientNorm).clamp_min(1);
}

double Network::trainStep(std::span<const Example> batch, const PluginTerm& pluginTerm,
                          const StepPlace& place) {
    m_parameters.beginStep(place.seed);
    const auto ending = c10::make_scope_exit([this] { m_parameters.endStep(); });
    forget();
    watch(batch);
    at::Tensor loss = ownLoss(place);
    if (pluginTerm) {
        loss = loss + pluginTerm([this](std::span<const BatchClaim> claims) { return scoresOf(claims); });
    }
    loss.backward();
    const std::optional<at::Tensor> divisor = gradientDivisor();
    const double factor = m_schedule.rateFactor(place);
    optimizers().head.step(factor, divisor);
    optimizers().text.step(place.share() < m_schedule.textFrozenShare ? 0 : factor, divisor);
    return loss.item<double>();
}

void Network::loadWeights(const NamedMatrices& weights) {
    m_parameters.load(weights);
    forget();
}

std::vector<at::Tensor> Network::optimizerTensors() {
    std::vector<at::Tensor> tensors = optimizers().head.state();
    std::ranges::copy(optimizers().text.state(), std::back_inserter(tensors));
    return tensors;
}

NamedMatrices Network::optimizerState() {
    NamedMatrices state;
    for (int index = 0; const at::Tensor& tensor : optimizerTensors()) {
        state[concat(index++)] = toMatrix(tensor);
    }
    return state;
}

void Network::loadOptimizerState(const NamedMatrices& state) {
    for (int index = 0; const at::Tensor& tensor : optimizerTensors()) {
        copyStored(state, concat(index++), tensor);
    }
}

} // namespace paralens
