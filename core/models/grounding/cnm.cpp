#include "models/grounding/cnm.h"

#include "models/parts/clips.h"
#include "models/parts/decoder.h"
#include "models/parts/network.h"

namespace paralens {
namespace {

/// Here a span is in shares of its video, and in a tensor it is a row of (centre, width).
class Cnm final : public Network {
public:
    explicit Cnm(ModelSetup setup)
        : Network(std::move(setup), {Schedule::Shape::InverseRoot, 10}),
          m_width(settings().width),
          m_ofClip(m_parameters, "clip", frameWidth(), m_width),
          m_ofWord(m_parameters, "word", m_text->width(), m_width),
          m_hiddenWord(m_parameters.add("hidden_word", at::zeros({m_width}))),
          m_clipLayers(m_parameters, "clips", shape(), Decoder::Sight::All),
          m_wordLayers(m_parameters, "words", shape(), Decoder::Sight::Earlier),
          m_proposal(m_parameters, "proposal", m_width, 2),
          m_nextWord(m_parameters, "next_word", m_width, kWordClasses) {}

private:
    static constexpr long kWordClasses = 1111;
    static constexpr long kMostWords = 20;
    static constexpr long kMostMaskedClips = 50;
    static constexpr long kNoWord = -1;
    static constexpr double kWidest = 0.45;
    static constexpr double kNarrowestMask = 0.1;
    static constexpr double kSharpness = 5.5;
    static constexpr double kHiddenShare = 1.0 / 3;
    static constexpr double kSmoothing = 0.1;
    static constexpr double kWholeMargin = 0.1;
    static constexpr double kInverseMargin = 0.15;
    static constexpr double kReconstructorsHeadStart = 0.2; ///< of a reduced preset's steps

    /// Padded. Each starts with the tokenizer's opening mark.
    struct Sentences {
        at::Tensor words;
        at::Tensor isReal;
        at::Tensor next; ///< the class of the word after each, or kNoWord

        Sentences picked(const at::Tensor& rows) const {
            return {words.index_select(0, rows), isReal.index_select(0, rows), next.index_select(0, rows)};
        }
    };

    TransformerShape shape() const { return {m_width, settings().layers, 4, 2}; }
    at::Tensor middlesOf(long clips) const { return (at::arange(clips, device()) + 0.5) / clips; }

    std::vector<at::Tensor> encodeVideos() override {
        return {
            m_ofClip(m_parameters.dropout(videoClips(settings().clips), settings().dropout)).to(at::kFloat)};
    }

    Sentences sentencesOf(std::span<const std::string> texts) {
        const auto [rows, packing] = m_text->tokens(texts);
        const long length = std::min(packing.isReal().size(1), 1 + kMostWords);
        std::vector<long> next(texts.size() * length, kNoWord);
        for (long row = 0; row < std::ssize(texts); ++row) {
            const TokenIds ids = m_text->idsOf(texts[row]);
            for (long place = 0; place < std::min(length, std::ssize(ids) - 1); ++place) {
                next[row * length + place] = ids[place + 1] % kWordClasses;
            }
        }
        return {packing.padded(m_ofWord(m_parameters.dropout(rows, 0.1))).slice(1, 0, length).to(at::kFloat),
                packing.isReal().slice(1, 0, length), indexTensor(next, device()).view({-1, length})};
    }

    at::Tensor withPlaces(const at::Tensor& words) const {
        return words +
               sinusoids(at::arange(words.size(1), device()) / static_cast<double>(kMostWords), m_width);
    }

    /// As published, only the last linear layer learns from what becomes of a proposal. On a small dataset
    /// that gives one span for all, so in a reduced preset all layers do.
    at::Tensor proposals(const Sentences& sentences, const at::Tensor& clips) const {
        const at::Tensor state = [&] {
            const at::AutoGradMode mode(m_setup.isReduced && at::GradMode::is_enabled());
            const at::Tensor words = m_wordLayers({withPlaces(sentences.words)});
            return m_clipLayers({clips + sinusoids(middlesOf(clips.size(1)), m_width)},
                                Attended::withoutPadding(words, sentences.isReal))
                .select(1, -1);
        }();
        return m_proposal(state).to(at::kFloat).sigmoid() *
               at::tensor({1.0, kWidest}).to(device(), at::kFloat);
    }

    at::Tensor logMasks(const at::Tensor& spans, long clips) const {
        return -kSharpness *
               ((middlesOf(clips) - spans.slice(1, 0, 1)) / spans.slice(1, 1).clamp_min(kNarrowestMask))
                   .square();
    }
    at::Tensor logMasks(const at::Tensor& spans) const { return logMasks(spans, maskedClips()); }
    long maskedClips() const { return std::min<long>(settings().clips, kMostMaskedClips); }

    /// The mean loss of each sentence's words, each foretold from the earlier ones and from the clips under a
    /// mask.
    at::Tensor reconstructionLosses(const Sentences& sentences, const at::Tensor& clips,
                                    const at::Tensor& logMask) const {
        const at::Tensor kept =
            clips.index_select(1, (middlesOf(maskedClips()) * clips.size(1)).to(at::kLong));
        const at::Tensor states =
            m_wordLayers({withPlaces(sentences.words)}, Attended{m_clipLayers({kept, logMask}), logMask});
        const at::Tensor losses =
            at::cross_entropy_loss(m_nextWord(states).flatten(0, 1).to(at::kFloat), sentences.next.flatten(),
                                   {}, at::Reduction::None, kNoWord, kSmoothing);
        return losses.view_as(sentences.next).sum(1) / (sentences.next != kNoWord).sum(1).clamp_min(1);
    }

    std::vector<Grounding> spansOf(std::span<const std::string> texts) override {
        const VideoFeatures& video = *videos().front();
        const at::Tensor proposed =
            proposals(sentencesOf(texts), encoded(0).index_select(0, onlyVideo(texts.size())));
        const Matrix spans = toMatrix(proposed);
        const Matrix curves = toMatrix(logMasks(proposed, settings().clips));
        std::vector<Grounding> groundings;
        groundings.reserve(texts.size());
        for (std::size_t row = 0; row < texts.size(); ++row) {
            const Span span = spanAround(video, spans.at(row, 0), spans.at(row, 1));
            groundings.push_back({span, spreadOverBins(video, curves.row(row)), {{span, 1}}});
        }
        return groundings;
    }

    GalleryScorer galleryScorer(std::span<const std::string> texts) override {
        return pairByPair(
            texts.size(), [this, all = sentencesOf(texts)](const auto& textOf, const at::Tensor& videoOf) {
                const Sentences sentences = all.picked(indexTensor(textOf, device()));
                const at::Tensor clips = encoded(0).index_select(0, videoOf);
                return -reconstructionLosses(sentences, clips, logMasks(proposals(sentences, clips)));
            });
    }

    /// How well the text is foretold under the mask of the span or, for a whole video, of its own proposal.
    Scores scoresOf(std::span<const BatchClaim> claims) override {
        Matrix rows;
        for (const auto& [example, claim] : claims) {
            const Span span =
                claim.target.span ? sharesOf(*batch()[example].video, *claim.target.span) : Span();
            rows.append(std::array{static_cast<float>(span.middleSeconds()),
                                   static_cast<float>(span.lengthSeconds())});
        }
        const at::Tensor given = toTensor(rows).to(device());
        const Sentences sentences = sentencesOf(statementsOf(claims));
        const at::Tensor clips = encoded(0).index_select(0, videoIndices(claims));
        const at::Tensor proposed = proposals(sentences, clips);
        return {-reconstructionLosses(sentences, clips,
                                      logMasks(at::where(given.slice(1, 1) > 0, given, proposed.detach()))),
                [this, proposed] { return logMasks(proposed); }};
    }

    at::Tensor ownLoss(const StepPlace& place) override {
        const std::vector<BatchClaim> claims = ownClaims();
        Sentences sentences = sentencesOf(statementsOf(claims));
        const at::Tensor clips = encoded(0).index_select(0, videoIndices(claims));
        const at::Tensor proposed = proposals(sentences, clips);
        const at::Tensor isHidden = m_parameters.uniformNoise(sentences.next.sizes()) < kHiddenShare;
        isHidden.select(1, 0).zero_();
        sentences.words = at::where(isHidden.unsqueeze(2), m_hiddenWord, sentences.words);

        // The graph is cut at the spans. The hinges then reach only the proposer, and the rest never does.
        const at::Tensor spans = proposed.detach().requires_grad_();
        const at::Tensor logMask = logMasks(spans);
        const at::Tensor masked = reconstructionLosses(sentences, clips, logMask);
        const at::Tensor whole = reconstructionLosses(sentences, clips, {});
        const at::Tensor inverse = reconstructionLosses(sentences, clips, (1.001 - logMask.exp()).log());
        const at::Tensor hinges =
            (at::relu(masked - whole + kWholeMargin) + at::relu(masked - inverse + kInverseMargin)).mean();
        hinges.backward({}, true, false, at::TensorList(spans));
        const at::Tensor push = (proposed * std::exchange(spans.mutable_grad(), {})).sum();
        const bool isEarly = m_setup.isReduced && place.share() < kReconstructorsHeadStart;
        return (masked + whole).mean() + hinges.detach() + (push - push.detach()) * (isEarly ? 0 : 1);
    }

    long m_width;
    Dense m_ofClip;
    Dense m_ofWord;
    at::Tensor m_hiddenWord;
    Decoder m_clipLayers;
    Decoder m_wordLayers;
    Dense m_proposal;
    Dense m_nextWord;
};

} // namespace

Architecture cnm() {
    return {.name = "cnm",
            .summary =
                "CNM at its published size, with MiniLM's word embeddings for GloVe, and both of its updates "
                "in one step",
            .task = Task::Grounding,
            .make = makeModel<Cnm>,
            .defaults = {.text = TextKind::Words,
                         .width = 256,
                         .layers = 3,
                         .clips = 200,
                         .dropout = 0.1,
                         .epochs = 50,
                         .batch = 128,
                         .learningRate = 4e-4,
                         .weightDecay = 0,
                         .lambda = 1},
            .ownSettings = {"width", "layers", "clips", "dropout"},
            .bestRecipe = "augment",
            .isWeaklySupervised = true};
}

Architecture cnmSmall() {
    Architecture small = cnm();
    small.name = "cnm-small";
    small.summary = "CNM, reduced to one narrow layer on 16 clips, with MiniLM's word embeddings for GloVe";
    small.defaults.width = 64;
    small.defaults.layers = 1;
    small.defaults.clips = 16;
    small.defaults.epochs = 10;
    small.defaults.batch = 32;
    small.defaults.learningRate = 3e-3;
    small.isReduced = true;
    return small;
}

} // namespace paralens
