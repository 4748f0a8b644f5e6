#pragma once

#include "models/model_setup.h"
#include "models/optimizer.h"
#include "models/parts/text_side.h"
#include "models/scores.h"

namespace paralens {

struct Schedule {
    enum class Shape {
        Constant,
        Cosine,     ///< after a warm-up of a tenth of the steps
        Drops,      ///< to a tenth at 4/9 of the steps, and again at 13/18
        Drop,       ///< to a tenth at 2/5 of the steps
        InverseRoot ///< after a warm-up of 400 steps
    };
    Shape shape = Shape::Constant;
    double mostGradientNorm = 0; ///< 0 for no limit
    double textFrozenShare = 0;  ///< of the steps

    double rateFactor(const StepPlace& place) const;
};

/// What the built-in models share: their weights, their optimizers, and the order of a training step.
class Network : public BaseModel {
public:
    at::Tensor logits(const VideoFeatures& video, std::span<const Claim> claims) final;
    Matrix scoreVideos(std::span<const std::string> texts, std::span<const SharedFeatures> videos) final;
    std::vector<Grounding> ground(const VideoFeatures& video, std::span<const std::string> texts) final;
    void expect(std::span<const std::string> texts) override;

    double trainStep(std::span<const Example> batch, const PluginTerm& pluginTerm,
                     const StepPlace& place) final;
    NamedMatrices weights() const final { return m_parameters.values(); }
    void loadWeights(const NamedMatrices& weights) final;
    NamedMatrices optimizerState() final;
    void loadOptimizerState(const NamedMatrices& state) final;

protected:
    using GalleryScorer = std::function<at::Tensor()>;
    /// Given indices of texts, and as many among videos(), it gives the logit of each pair.
    using PairScorer = std::function<at::Tensor(const std::vector<long>& textOf, const at::Tensor& videoOf)>;

    /// A reduced preset follows a cosine in place of the published schedule.
    Network(ModelSetup setup, const Schedule& published);

    /// What the next three need of videos(). Each tensor has a row for each video.
    virtual std::vector<at::Tensor> encodeVideos() { return {}; }
    virtual Scores scoresOf(std::span<const BatchClaim> claims) = 0;
    virtual at::Tensor ownLoss(const StepPlace& place) = 0;
    /// Reads the texts. What it returns gives their logits by videos(), whichever those are by then.
    virtual GalleryScorer galleryScorer(std::span<const std::string> texts) = 0;
    /// On the one video at hand, without gradients. Throws unless the model gives spans.
    virtual std::vector<Grounding> spansOf(std::span<const std::string> texts);

    /// Makes these the examples at hand, and encodes their videos.
    void watch(std::span<const Example> examples);
    void watch(const VideoFeatures& video);
    const std::vector<Example>& batch() const { return m_batch; }
    const at::Tensor& encoded(std::size_t index) const { return m_encoded[index]; }
    std::vector<BatchClaim> ownClaims() const;
    /// Each once.
    const std::vector<SharedFeatures>& videos() const { return m_videos.values(); }
    /// For each claim, an index among videos().
    at::Tensor videoIndices(std::span<const BatchClaim> claims) const;
    static std::vector<std::string> statementsOf(std::span<const BatchClaim> claims);
    static std::vector<Span> trueSpansOf(const Example& example);
    /// For a model in which a text and a video meet early.
    GalleryScorer pairByPair(std::size_t texts, PairScorer score) const;
    /// The videos of that many texts, if all are about the one at hand.
    at::Tensor onlyVideo(std::size_t texts) const;
    /// The next example of the batch, going round from `own`, that `fits`.
    std::optional<std::size_t> nextExample(std::size_t own,
                                           const std::function<bool(const Example&)>& fits) const;

    /// On the device, with each row at length 1.
    at::Tensor directions(const Matrix& rows) const;
    /// Of videos(): [videos, count, width], with numbers of size about 1.
    at::Tensor videoClips(int count) const;
    /// The same, as a model that learns from spans reads them.
    at::Tensor groundingClips(int count) const;
    long frameWidth() const { return static_cast<long>(m_setup.width); }
    const TrainingSettings& settings() const { return m_setup.settings; }
    at::Device device() const { return m_parameters.device(); }

    ModelSetup m_setup;
    Parameters m_parameters;
    std::optional<TextSide> m_text; ///< if the setup has a stem

private:
    struct Optimizers {
        Optimizer head;
        Optimizer text;
    };
    void setExamples(std::span<const Example> examples);
    /// As watch, but a video is encoded only once while the weights stay as they are.
    void watchGallery(std::span<const SharedFeatures> gallery);
    void forget();
    Optimizers& optimizers();
    std::vector<at::Tensor> optimizerTensors();
    std::optional<at::Tensor> gradientDivisor() const;

    Schedule m_schedule;
    std::optional<Optimizers> m_optimizers;
    std::vector<Example> m_batch;
    Distinct<SharedFeatures> m_videos;
    std::vector<long> m_videoOfExample;
    std::vector<at::Tensor> m_encoded;
    std::map<SharedFeatures, std::vector<at::Tensor>> m_gallery;
    std::size_t m_galleryBytes = 0;
};

} // namespace paralens
