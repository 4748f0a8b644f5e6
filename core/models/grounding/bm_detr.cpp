#include "models/grounding/bm_detr.h"

#include "domain/random.h"
#include "models/grounding/assignment.h"
#include "models/parts/clips.h"
#include "models/parts/decoder.h"
#include "models/parts/network.h"

namespace paralens {
namespace {

/// Two rounds of norm, dropout and a linear layer.
class InputProjection {
public:
    InputProjection(Parameters& parameters, const std::string& name, long inputs, long width, double dropout)
        : m_parameters(parameters),
          m_firstNorm(parameters, name + ".0.norm", inputs),
          m_first(parameters, name + ".0", inputs, width),
          m_secondNorm(parameters, name + ".1.norm", width),
          m_second(parameters, name + ".1", width, width),
          m_dropout(dropout) {}

    at::Tensor operator()(const at::Tensor& input) const {
        const at::Tensor hidden = at::relu(m_first(m_parameters.dropout(m_firstNorm(input), m_dropout)));
        return m_second(m_parameters.dropout(m_secondNorm(hidden), m_dropout)).to(at::kFloat);
    }

private:
    Parameters& m_parameters;
    Norm m_firstNorm;
    Dense m_first;
    Norm m_secondNorm;
    Dense m_second;
    double m_dropout;
};

/// Here a span is in shares of its video, and in a tensor it is (centre, width) in the last axis.
class BmDetr final : public Network {
public:
    explicit BmDetr(ModelSetup setup)
        : Network(std::move(setup), {Schedule::Shape::Drop, 0.1}),
          m_width(settings().width),
          m_ofClip(m_parameters, "clip", frameWidth(), m_width, settings().dropout),
          m_ofToken(m_parameters, "token", m_text->width(), m_width, settings().dropout),
          m_ofPlace(m_parameters, "place", 2, m_width),
          m_encoder(m_parameters, "encoder", shape()),
          m_decoder(m_parameters, "decoder", shape(), Decoder::Sight::All),
          m_anchors(m_parameters.add("anchors", m_parameters.normal({kSlots, 2}, 1))),
          m_ofAnchor(m_parameters, "anchor", {2 * m_width, m_width, m_width}),
          m_refinement(m_parameters, "refinement", {m_width, m_width, m_width, 2}),
          m_foreground(m_parameters, "foreground", m_width, 1),
          m_matchHidden(m_parameters, "match.0", m_width, m_width / 2),
          m_match(m_parameters, "match.1", m_width / 2, 1),
          m_saliency(m_parameters, "saliency", m_width, 1),
          m_pooledVideo(m_parameters, "pooled_video", m_width, m_width),
          m_pooledText(m_parameters, "pooled_text", m_width, m_width) {}

private:
    static constexpr long kSlots = 10;
    static constexpr double kOverlapWeight = 8;
    static constexpr double kClassWeight = 8;
    static constexpr double kBackgroundWeight = 0.1;
    static constexpr double kSaliencyWeight = 4;
    static constexpr double kSaliencyMargin = 0.2;
    static constexpr double kFrameWeight = 2;
    static constexpr double kTemperature = 0.07;

    using Truths = std::vector<std::vector<Span>>; ///< of each example

    /// Pairs of a text and a video, after they have met in the encoder.
    struct Memory {
        Sequences all;
        at::Tensor clips;
        at::Tensor clipLogits; ///< that the text is true there
    };
    struct Slots {
        at::Tensor spans;
        at::Tensor logits; ///< of foreground
    };

    TransformerShape shape() const { return {m_width, settings().layers, m_setup.isReduced ? 4 : 8}; }

    std::vector<at::Tensor> encodeVideos() override { return {m_ofClip(groundingClips(settings().clips))}; }

    Sequences tokensOf(std::span<const std::string> texts) {
        Sequences tokens = m_text->tokens(texts);
        tokens.rows = m_ofToken(tokens.rows);
        return tokens;
    }

    Memory memoryOf(const Sequences& tokens, std::span<const long> textOf, const at::Tensor& clips) const {
        const at::Tensor edges = at::linspace(0, 1, settings().clips + 1, device()).unfold(0, 2, 1);
        Sequences all = m_encoder(
            withClips(tokens, textOf, clips + m_ofPlace(edges) + sinusoids(edges.mean(1), m_width)));
        const at::Tensor ofClips = all.packing.lasts(all.rows, settings().clips);
        return {std::move(all), ofClips, m_match(m_matchHidden(ofClips).tanh()).squeeze(2).to(at::kFloat)};
    }

    Memory memoryOf(std::span<const std::string> texts, const at::Tensor& videoOf) {
        return memoryOf(tokensOf(texts), inOrder(texts.size()), encoded(0).index_select(0, videoOf));
    }

    static std::vector<long> inOrder(std::size_t count) {
        std::vector<long> indices(count);
        std::iota(indices.begin(), indices.end(), 0);
        return indices;
    }

    Slots slotsOf(const Memory& memory) const {
        const auto& [rows, packing] = memory.all;
        const at::Tensor queries = m_ofAnchor(sinusoids(m_anchors.sigmoid(), m_width).flatten(1));
        const at::Tensor states = m_decoder({queries.expand({memory.clips.size(0), -1, -1})},
                                            Attended::withoutPadding(packing.padded(rows), packing.isReal()));
        return {(m_refinement(states) + m_anchors).sigmoid(), m_foreground(states).squeeze(2).to(at::kFloat)};
    }

    /// For each list of spans, the share of each clip that one of them covers.
    at::Tensor coverageOf(const Truths& truths) const {
        Matrix rows{static_cast<std::size_t>(settings().clips)};
        for (const std::vector<Span>& spans : truths) {
            for (int clip = 0; clip < settings().clips; ++clip) {
                double covered = 0;
                for (const Span& span : spans) {
                    covered =
                        std::max(covered, overlapSeconds(span, partOf({0, 1}, clip, clip, settings().clips)));
                }
                rows.values.push_back(static_cast<float>(covered * settings().clips));
            }
        }
        return toTensor(rows).to(device());
    }

    static at::Tensor meanUnder(const at::Tensor& values, const at::Tensor& weights) {
        return (values * weights).sum(1) / weights.sum(1).clamp_min(1e-3);
    }

    std::vector<Grounding> spansOf(std::span<const std::string> texts) override {
        const VideoFeatures& video = *videos().front();
        const Memory memory = memoryOf(texts, onlyVideo(texts.size()));
        const Slots slots = slotsOf(memory);
        const Matrix spans = toMatrix(slots.spans.flatten(1));
        const Matrix scores = toMatrix(slots.logits.sigmoid());
        const Matrix curves = toMatrix(memory.clipLogits);
        std::vector<Grounding> groundings(texts.size());
        for (std::size_t row = 0; row < texts.size(); ++row) {
            auto& [span, frameLogits, ranked] = groundings[row];
            for (long slot = 0; slot < kSlots; ++slot) {
                ranked.push_back({spanAround(video, spans.at(row, 2 * slot), spans.at(row, 2 * slot + 1)),
                                  scores.at(row, slot)});
            }
            std::ranges::stable_sort(ranked, std::greater(), &ScoredSpan::score);
            span = ranked.front().span;
            frameLogits = spreadOverBins(video, curves.row(row));
        }
        return groundings;
    }

    GalleryScorer galleryScorer(std::span<const std::string> texts) override {
        return pairByPair(
            texts.size(), [this, tokens = tokensOf(texts)](const auto& textOf, const at::Tensor& videoOf) {
                return memoryOf(tokens, textOf, encoded(0).index_select(0, videoOf)).clipLogits.amax(1);
            });
    }

    /// A span is the mean of its clips, and a whole video its best clip.
    Scores scoresOf(std::span<const BatchClaim> claims) override {
        Truths targets(claims.size());
        for (std::size_t row = 0; const auto& [example, claim] : claims) {
            if (claim.target.span) {
                targets[row] = {sharesOf(*batch()[example].video, *claim.target.span)};
            }
            ++row;
        }
        const at::Tensor coverage = coverageOf(targets);
        const at::Tensor logits = memoryOf(statementsOf(claims), videoIndices(claims)).clipLogits;
        return {at::where(coverage.sum(1) > 0, meanUnder(logits, coverage), logits.amax(1)),
                [logits] { return logits.alias(); }};
    }

    /// L1, and generalised IoU.
    static at::Tensor distancesBetween(const at::Tensor& spans, const at::Tensor& others) {
        const at::Tensor gaps = (spans - others).abs();
        const at::Tensor meanWidths = (spans + others).select(-1, 1) / 2;
        const at::Tensor offsets = at::maximum(gaps.select(-1, 0), gaps.select(-1, 1) / 2);
        // On a line, that IoU is the signed overlap over the hull.
        return gaps.mean(-1) + kOverlapWeight * (1 - (meanWidths - offsets) / (meanWidths + offsets + 1e-6));
    }

    /// Each true span is given to the slot that suits it, and the other slots are background.
    at::Tensor detectionLoss(const Slots& slots, const Truths& truths) const {
        Matrix spans;
        std::vector<long> exampleOf;
        for (long example = 0; example < std::ssize(truths); ++example) {
            for (const Span& span : truths[example]) {
                spans.append(std::array{static_cast<float>(span.middleSeconds()),
                                        static_cast<float>(span.lengthSeconds())});
                exampleOf.push_back(example);
            }
        }
        const at::Tensor examples = indexTensor(exampleOf, device());
        const at::Tensor distances = distancesBetween(slots.spans.index_select(0, examples),
                                                      toTensor(spans).to(device()).unsqueeze(1));
        const Matrix costs =
            toMatrix(distances - kClassWeight * slots.logits.sigmoid().index_select(0, examples));
        std::vector<long> slotOf;
        for (auto first = costs.values.begin(); const std::vector<Span>& own : truths) {
            const auto end = first + std::ssize(own) * kSlots;
            std::ranges::copy(cheapestAssignment({kSlots, {std::exchange(first, end), end}}),
                              std::back_inserter(slotOf));
        }
        const at::Tensor chosen = indexTensor(slotOf, device());
        const at::Tensor isChosen = at::zeros_like(slots.logits)
                                        .flatten()
                                        .index_fill(0, examples * kSlots + chosen, 1)
                                        .view_as(slots.logits);
        return distances.gather(1, chosen.unsqueeze(1)).mean() +
               kClassWeight * at::binary_cross_entropy_with_logits(slots.logits, isChosen,
                                                                   isChosen.clamp_min(kBackgroundWeight));
    }

    /// For each example, one whose query is not true of its moment: of the same video if there is one.
    std::vector<long> rivals() const {
        std::vector<long> all = inOrder(batch().size());
        for (long& rival : all) {
            const Example& own = batch()[rival];
            const auto ofSameVideo = nextExample(rival, [&](const Example& other) {
                return other.video == own.video && other.claim.text != own.claim.text &&
                       intersectionOverUnion(*other.claim.target.span, *own.claim.target.span) < 0.5;
            });
            const auto ofOtherVideo =
                nextExample(rival, [&](const Example& other) { return other.video != own.video; });
            rival = static_cast<long>(ofSameVideo.value_or(ofOtherVideo.value_or(rival)));
        }
        return all;
    }

    /// InfoNCE between each pair's mean word and its mean clip.
    at::Tensor pooledLoss(const Memory& memory, const at::Tensor& weightedClips) const {
        const auto& [rows, packing] = memory.all;
        const at::Tensor lengths = packing.isReal().sum(1, true);
        const at::Tensor words =
            (packing.means(rows) * lengths - memory.clips.sum(1)) / (lengths - settings().clips);
        const at::Tensor logits =
            at::linear(unitRows(m_pooledText(words)), unitRows(m_pooledVideo(weightedClips.mean(1)))) /
            kTemperature;
        return -(logits.log_softmax(0) + logits.log_softmax(1)).diagonal().mean() / 2;
    }

    at::Tensor lossOn(const Sequences& tokens, const at::Tensor& clips, const Truths& truths) const {
        const std::vector<long> rivalOf = rivals();
        const Memory memory = memoryOf(tokens, inOrder(truths.size()), clips);
        const at::Tensor hasRival =
            indexTensor(rivalOf, device()) != at::arange(std::ssize(rivalOf), device());
        const at::Tensor chances =
            memory.clipLogits.sigmoid() *
            (1 - memoryOf(tokens, rivalOf, clips).clipLogits.sigmoid() * hasRival.unsqueeze(1));
        const at::Tensor weighted = memory.clips * (chances.softmax(1) * settings().clips).unsqueeze(2);
        const at::Tensor inside = coverageOf(truths);
        const at::Tensor saliency = m_saliency(weighted).to(at::kFloat);
        const at::Tensor hinges = at::relu(kSaliencyMargin + saliency.transpose(1, 2) - saliency);
        return detectionLoss(slotsOf(memory), truths) + pooledLoss(memory, weighted) +
               kFrameWeight * (1 - meanUnder(chances, inside) + meanUnder(chances, 1 - inside)).mean() +
               kSaliencyWeight *
                   meanUnder(hinges.flatten(1), (inside.unsqueeze(2) * (1 - inside).unsqueeze(1)).flatten(1))
                       .mean();
    }

    /// Turns each example's clips round, by a random number that leaves its spans whole, and moves those
    /// along.
    at::Tensor shifted(const at::Tensor& clips, Truths& truths, Random random) const {
        const double count = settings().clips;
        std::vector<at::Tensor> turned;
        for (std::vector<Span>& spans : truths) {
            const auto before =
                static_cast<long>(std::ranges::min(spans, {}, &Span::startSeconds).startSeconds * count);
            const auto after =
                static_cast<long>((1 - std::ranges::max(spans, {}, &Span::endSeconds).endSeconds) * count);
            const long shift = static_cast<long>(random.below(before + after + 1)) - before;
            for (Span& span : spans) {
                span = {span.startSeconds + static_cast<double>(shift) / count,
                        span.endSeconds + static_cast<double>(shift) / count};
            }
            turned.push_back(clips[std::ssize(turned)].roll(shift, 0));
        }
        return at::stack(turned);
    }

    at::Tensor ownLoss(const StepPlace& place) override {
        Truths truths;
        for (const Example& example : batch()) {
            std::vector<Span>& spans = truths.emplace_back(trueSpansOf(example));
            spans.resize(std::min<std::size_t>(spans.size(), kSlots));
            std::ranges::transform(spans, spans.begin(),
                                   [&](const Span& span) { return sharesOf(*example.video, span); });
        }
        const std::vector<BatchClaim> claims = ownClaims();
        const Sequences tokens = tokensOf(statementsOf(claims));
        const at::Tensor clips = encoded(0).index_select(0, videoIndices(claims));
        at::Tensor loss = lossOn(tokens, clips, truths);
        if (!m_setup.isReduced) {
            const at::Tensor moved = shifted(clips, truths, Random(place.seed));
            loss = loss + lossOn(tokens, moved, truths);
        }
        return loss;
    }

    long m_width;
    InputProjection m_ofClip;
    InputProjection m_ofToken;
    Dense m_ofPlace;
    Transformer m_encoder;
    Decoder m_decoder;
    at::Tensor m_anchors; ///< before their sigmoid
    Perceptron m_ofAnchor;
    Perceptron m_refinement;
    Dense m_foreground;
    Dense m_matchHidden;
    Dense m_match;
    Dense m_saliency;
    Dense m_pooledVideo;
    Dense m_pooledText;
};

} // namespace

Architecture bmDetr() {
    return {
        .name = "bmdetr",
        .summary =
            "BM-DETR at its published size, with a plain decoder, and frozen MiniLM for CLIP's text tower",
        .task = Task::Grounding,
        .make = makeModel<BmDetr>,
        .defaults = {.text = TextKind::Frozen,
                     .tunedLayers = 6,
                     .width = 256,
                     .layers = 3,
                     .clips = 75,
                     .dropout = 0.5,
                     .epochs = 100,
                     .batch = 14,
                     .learningRate = 2e-4,
                     .textLearningRate = 1e-5,
                     .weightDecay = 1e-4,
                     .lambda = 1},
        .ownSettings = {"text", "tuned-layers", "width", "layers", "clips", "dropout", "text-learning-rate"},
        .bestRecipe = "beside",
        .batchesByVideo = true};
}

Architecture bmDetrSmall() {
    Architecture small = bmDetr();
    small.name = "bmdetr-small";
    small.summary =
        "BM-DETR, reduced to one narrow layer each way and no shifting, with frozen MiniLM for CLIP's text "
        "tower";
    small.defaults.tunedLayers = 2;
    small.defaults.width = 64;
    small.defaults.layers = 1;
    small.defaults.clips = 16;
    small.defaults.dropout = 0.3;
    small.defaults.epochs = 30;
    small.defaults.learningRate = 2e-3;
    small.defaults.textLearningRate = 2e-4;
    small.isReduced = true;
    return small;
}

} // namespace paralens
