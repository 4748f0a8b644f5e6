#include "models/retrieval/text_pooling.h"

namespace paralens {

at::Tensor Mixture::squaredLengths() const {
    return (at::bmm(shares, at::bmm(basis, basis.transpose(1, 2))) * shares).sum(2, true);
}

Mixture Mixture::normed(const Norm& norm) const {
    const Mixture centred{shares, basis - basis.mean(2, true)};
    const at::Tensor scales = (centred.squaredLengths() / basis.size(2) + norm.epsilon).rsqrt();
    return {at::constant_pad_nd(shares * scales, {0, 1}, 1),
            at::cat({centred.basis * norm.gain, norm.bias.expand({basis.size(0), 1, -1})}, 1)};
}

at::Tensor productsWith(const at::Tensor& rows, const at::Tensor& texts) {
    return at::linear(rows, texts).transpose(1, 2);
}

TextPooling::NearIdentity::NearIdentity(Parameters& parameters, const std::string& name, long width,
                                        long rank)
    : m_change(Dense::constant(parameters, name, rank > 0 ? rank : width, width)) {
    if (rank > 0) {
        m_narrowing.emplace(parameters, name + ".narrowing", width, rank);
    }
}

at::Tensor TextPooling::NearIdentity::operator()(const at::Tensor& input) const {
    return input + m_change(m_narrowing ? (*m_narrowing)(input) : input);
}

TextPooling::TextPooling(Parameters& parameters, long width, const TrainingSettings& settings)
    : m_parameters(parameters),
      m_dropout(settings.dropout),
      m_inputNorm(parameters, "input_norm", width),
      m_query(parameters, "query", width, settings.rank),
      m_key(parameters, "key", width, settings.rank),
      m_value(parameters, "value", width, settings.rank),
      m_output(parameters, "output", width, settings.rank),
      m_attentionNorm(parameters, "attention_norm", width),
      m_residual(parameters, "residual", width, settings.rank),
      m_lastNorm(parameters, "last_norm", width) {}

std::vector<at::Tensor> TextPooling::keysAndValues(const at::Tensor& frames) const {
    const at::Tensor normed = m_inputNorm(frames);
    return {m_key(normed), m_output(m_value(normed))};
}

at::Tensor TextPooling::queries(const at::Tensor& texts) const {
    const double root = std::sqrt(texts.size(1));
    return m_query(m_inputNorm(texts * root)) / root;
}

Mixture TextPooling::pooled(const at::Tensor& queries, const at::Tensor& keys,
                            const at::Tensor& values) const {
    const auto [shares, basis] =
        Mixture{productsWith(keys, queries).softmax(2), values}.normed(m_attentionNorm);

    // The layer's bias must enter once, so it is left only in the row whose share is 1.
    const at::Tensor isNotLast = at::arange(basis.size(1), basis.device()) < basis.size(1) - 1;
    const at::Tensor change =
        m_residual(basis) - m_residual(at::zeros_like(m_inputNorm.bias)) * isNotLast.unsqueeze(1);
    const at::Tensor kept = m_parameters.dropout(at::ones_like(change.slice(1, 0, 1)), m_dropout);
    return Mixture{shares, basis + change * kept}.normed(m_lastNorm);
}

} // namespace paralens
