#include "models/qa/just_ask.h"

#include "domain/error.h"
#include "domain/text.h"
#include "models/parts/clips.h"
#include "models/parts/network.h"

namespace paralens {
namespace {

constexpr int kJointHeads = 8;

class JustAsk final : public Network {
public:
    explicit JustAsk(ModelSetup setup)
        : Network(std::move(setup), {Schedule::Shape::Cosine, 12}),
          m_ofClip(m_parameters, "clip", frameWidth(), settings().width),
          m_clipNorm(m_parameters, "clip_norm", settings().width),
          m_positions(
              m_parameters.add("positions", m_parameters.normal({settings().clips, settings().width}, 0.1))),
          m_ofToken(m_parameters, "token", m_text->width(), settings().width),
          m_tokenNorm(m_parameters, "token_norm", settings().width),
          m_ofJoint(m_parameters, "joint", settings().width, settings().width),
          m_ofAnswer(m_parameters, "answer", m_text->width(), settings().width) {
        if (settings().width % kJointHeads != 0) {
            throw Error("The setting width", concat("Just Ask needs a multiple of ", kJointHeads));
        }
        for (int layer = 0; layer < settings().layers; ++layer) {
            m_layers.push_back(TransformerLayer::fresh(m_parameters, concat("joint.", layer),
                                                       settings().width, kJointHeads));
        }
    }

private:
    /// A question about a stretch of a video.
    struct Asking {
        const VideoFeatures* video;
        std::optional<std::pair<double, double>> seconds;
        std::string question;
        auto operator<=>(const Asking&) const = default;
    };

    /// One vector for each: the first token's, after question and clips have met in the transformer.
    at::Tensor joint(const std::vector<Asking>& askings) {
        Distinct<std::string> questions;
        std::vector<long> questionOf;
        Matrix frames;
        for (const auto& [video, seconds, question] : askings) {
            questionOf.push_back(questions.numberOf(question));
            frames.append(
                clipsOf(*video, seconds ? std::optional(Span{seconds->first, seconds->second}) : std::nullopt,
                        settings().clips));
        }
        const at::Tensor scaled =
            directions(frames).unflatten(0, {-1, settings().clips}) * std::sqrt(frameWidth());
        const at::Tensor clips =
            m_clipNorm(at::gelu(m_ofClip(m_parameters.dropout(scaled, settings().dropout)))) + m_positions;
        const Sequences tokens = m_text->tokens(questions.values());

        std::vector<long> sources;
        std::vector<long> lengths;
        for (long nextClip = tokens.rows.size(0); const long question : questionOf) {
            const long length = tokens.packing.lengths()[question];
            for (long place = 0; place < length + settings().clips; ++place) {
                sources.push_back(place < length ? tokens.packing.startOf(question) + place : nextClip++);
            }
            lengths.push_back(length + settings().clips);
        }
        const at::Tensor all = at::cat({m_tokenNorm(at::gelu(m_ofToken(tokens.rows))), clips.flatten(0, 1)});
        const Packing packing(std::move(lengths), device());
        Sequences sequences{packing.filled(all.index_select(0, indexTensor(sources, device()))), packing};
        for (const TransformerLayer& layer : m_layers) {
            layer.apply(sequences, m_parameters);
        }
        return m_ofJoint(packing.firsts(sequences.rows)).to(at::kFloat);
    }

    at::Tensor answers(std::span<const std::string> texts) {
        return m_ofAnswer(m_text->sentences(texts)).to(at::kFloat);
    }

    /// A text with no answer is itself scored as the answer to no question.
    at::Tensor questionsOf(std::span<const BatchClaim> claims) {
        Distinct<Asking> askings;
        std::vector<long> askingOf;
        for (const auto& [example, claim] : claims) {
            const std::optional<Span>& span = claim.target.span;
            askingOf.push_back(askings.numberOf(
                {batch()[example].video.get(),
                 span ? std::optional(std::pair(span->startSeconds, span->endSeconds)) : std::nullopt,
                 claim.target.answer.empty() ? std::string() : claim.text}));
        }
        return joint(askings.values()).index_select(0, indexTensor(askingOf, device()));
    }

    /// Of each claim's example: the right answer, then the wrong ones.
    at::Tensor optionLogits(const at::Tensor& questions, std::span<const BatchClaim> claims) {
        std::size_t most = 0;
        for (const Example& example : batch()) {
            most = std::max(most, 1 + example.wrongAnswers.size());
        }
        std::vector<std::string> options;
        std::vector<long> counts;
        for (const BatchClaim& each : claims) {
            const Example& example = batch()[each.example];
            options.push_back(example.claim.target.answer);
            std::ranges::copy(example.wrongAnswers, std::back_inserter(options));
            counts.push_back(1 + std::ssize(example.wrongAnswers));
            options.resize(counts.size() * most, example.claim.target.answer);
        }
        const at::Tensor logits =
            (answers(options).unflatten(0, {std::ssize(claims), -1}) * questions.unsqueeze(1)).sum(2);
        return logits.masked_fill(
            at::arange(logits.size(1), device()) >= indexTensor(counts, device()).unsqueeze(1), kNoLogit);
    }

    Scores scoresOf(std::span<const BatchClaim> claims) override {
        std::vector<std::string> texts;
        for (const BatchClaim& each : claims) {
            texts.push_back(each.claim.target.answer.empty() ? each.claim.text : each.claim.target.answer);
        }
        const at::Tensor questions = questionsOf(claims);
        return {(questions * answers(texts)).sum(1),
                [this, questions, own = std::vector(claims.begin(), claims.end())] {
                    return optionLogits(questions, own);
                }};
    }

    at::Tensor videoLogits(std::span<const std::string> texts) override {
        std::vector<Asking> askings;
        for (const SharedFeatures& video : videos()) {
            askings.push_back({video.get()});
        }
        return at::linear(answers(texts), joint(askings));
    }

    at::Tensor ownLoss(const StepPlace& /*place*/) override {
        const std::vector<BatchClaim> claims = ownClaims();
        return -optionLogits(questionsOf(claims), claims).log_softmax(1).select(1, 0).mean();
    }

    Dense m_ofClip;
    Norm m_clipNorm;
    at::Tensor m_positions;
    Dense m_ofToken;
    Norm m_tokenNorm;
    Dense m_ofJoint;
    Dense m_ofAnswer;
    std::vector<TransformerLayer> m_layers;
};

} // namespace

Architecture justAsk() {
    return {
        .name = "justask",
        .summary =
            "Just Ask at its published size, without its pre-training, with one MiniLM for two DistilBERTs",
        .task = Task::Answering,
        .make = [](ModelSetup setup) -> std::unique_ptr<BaseModel> {
            return std::make_unique<JustAsk>(std::move(setup));
        },
        .defaults = {.tunedLayers = 6,
                     .width = 512,
                     .layers = 2,
                     .clips = 20,
                     .dropout = 0.1,
                     .epochs = 20,
                     .batch = 64,
                     .learningRate = 5e-5,
                     .textLearningRate = 5e-5},
        .ownSettings = {"text", "tuned-layers", "width", "layers", "clips", "dropout", "text-learning-rate"},
        .bestRecipe = "beside"};
}

Architecture justAskSmall() {
    Architecture small = justAsk();
    small.name = "justask-small";
    small.summary =
        "Just Ask, reduced to one narrow layer, without its pre-training, with MiniLM's top tuned";
    small.defaults = {.tunedLayers = 2,
                      .width = 128,
                      .layers = 1,
                      .clips = 4,
                      .dropout = 0.5,
                      .epochs = 10,
                      .learningRate = 3e-4,
                      .textLearningRate = 1e-4};
    small.isReduced = true;
    return small;
}

} // namespace paralens
