#include "models/qa/answering_network.h"

#include "models/parts/clips.h"

namespace paralens {

AnsweringNetwork::AnsweringNetwork(ModelSetup setup)
    : Network(std::move(setup), {Schedule::Shape::Cosine, 12}),
      m_ofClip(m_parameters, "clip", frameWidth(), settings().width),
      m_clipNorm(m_parameters, "clip_norm", settings().width),
      m_positions(
          m_parameters.add("positions", m_parameters.normal({settings().clips, settings().width}, 0.1))),
      m_ofToken(m_parameters, "token", m_text->width(), settings().width),
      m_tokenNorm(m_parameters, "token_norm", settings().width),
      m_ofJoint(m_parameters, "joint", settings().width, settings().width),
      m_ofAnswer(m_parameters, "answer", m_text->width(), settings().width) {}

at::Tensor AnsweringNetwork::vectorsOf(const std::vector<Asking>& askings) {
    Distinct<std::string> questions;
    std::vector<long> questionOf;
    Matrix frames;
    for (const auto& [video, seconds, question] : askings) {
        questionOf.push_back(questions.numberOf(question));
        frames.append(clipsOf(*video,
                              seconds ? std::optional(Span{seconds->first, seconds->second}) : std::nullopt,
                              settings().clips));
    }
    const at::Tensor scaled =
        directions(frames).unflatten(0, {-1, settings().clips}) * std::sqrt(frameWidth());
    const at::Tensor clips =
        m_clipNorm(at::gelu(m_ofClip(m_parameters.dropout(scaled, settings().dropout)))) + m_positions;
    Sequences tokens = m_text->tokens(questions.values());
    tokens.rows = m_tokenNorm(at::gelu(m_ofToken(tokens.rows)));
    return m_ofJoint(joint(tokens, questionOf, clips)).to(at::kFloat);
}

at::Tensor AnsweringNetwork::answers(std::span<const std::string> texts) {
    return m_ofAnswer(m_text->sentences(texts)).to(at::kFloat);
}

at::Tensor AnsweringNetwork::questionsOf(std::span<const BatchClaim> claims) {
    Distinct<Asking> askings;
    std::vector<long> askingOf;
    for (const auto& [example, claim] : claims) {
        const std::optional<Span>& span = claim.target.span;
        askingOf.push_back(askings.numberOf(
            {batch()[example].video.get(),
             span ? std::optional(std::pair(span->startSeconds, span->endSeconds)) : std::nullopt,
             claim.target.answer.empty() ? std::string() : claim.text}));
    }
    return vectorsOf(askings.values()).index_select(0, indexTensor(askingOf, device()));
}

at::Tensor AnsweringNetwork::optionLogits(const at::Tensor& questions, std::span<const BatchClaim> claims) {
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

Scores AnsweringNetwork::scoresOf(std::span<const BatchClaim> claims) {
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

Network::GalleryScorer AnsweringNetwork::galleryScorer(std::span<const std::string> texts) {
    return [this, asAnswers = answers(texts)] {
        std::vector<Asking> askings;
        for (const SharedFeatures& video : videos()) {
            askings.push_back({video.get()});
        }
        return at::linear(asAnswers, vectorsOf(askings));
    };
}

at::Tensor AnsweringNetwork::ownLoss(const StepPlace& /*place*/) {
    const std::vector<BatchClaim> claims = ownClaims();
    return -optionLogits(questionsOf(claims), claims).log_softmax(1).select(1, 0).mean();
}

} // namespace paralens
