#include "neural/detail/llama.h"

#include "domain/text.h"

#include <numbers>

namespace paralens {
namespace {

at::Tensor ropeFrequencies(const Checkpoint& checkpoint, long headWidth) {
    const nlohmann::json& config = checkpoint.config();
    nlohmann::json rope = nlohmann::json::object();
    for (const char* key : {"rope_scaling", "rope_parameters"}) {
        if (config.contains(key) && config[key].is_object()) {
            rope.update(config[key]);
        }
    }
    const double base = rope.value("rope_theta", config.value("rope_theta", 10000.0));
    const at::Tensor plain = at::pow(base, -at::arange(0, headWidth, 2, at::kFloat) / headWidth);
    const std::string type = rope.value("rope_type", rope.value("type", "default"));
    const double factor = rope.value("factor", 1.0);
    if (type == "default" || type == "linear") {
        return plain / factor;
    }
    if (type != "llama3") {
        checkpoint.refuse("scaled rotary positions of type " + inQuotes(type) + " are not supported");
    }
    // Slow waves are stretched by the factor, quick ones are left alone, and those between are blended.
    const double low = rope.at("low_freq_factor");
    const double high = rope.at("high_freq_factor");
    const at::Tensor turns =
        plain * rope.at("original_max_position_embeddings").get<double>() / (2 * std::numbers::pi);
    return at::lerp(plain / factor, plain, ((turns - low) / (high - low)).clamp(0, 1));
}

} // namespace

void KeyValueCache::selectRows(const at::Tensor& rows) {
    for (std::size_t layer = 0; layer < keys.size(); ++layer) {
        keys[layer] = keys[layer].index_select(1, rows);
        values[layer] = values[layer].index_select(1, rows);
    }
    isReal = isReal.index_select(0, rows);
}

Llama::Llama(Checkpoint& checkpoint) {
    checkpoint.requireFamily({"llama", "qwen2"});
    const nlohmann::json& config = checkpoint.config();
    m_heads = config.at("num_attention_heads");
    m_keyHeads = config.value("num_key_value_heads", m_heads);
    const int layers = config.at("num_hidden_layers");
    if (std::min<long>({m_heads, m_keyHeads, layers}) < 1) {
        checkpoint.refuse("its config.json gives it no heads or no layers");
    }
    m_epsilon = config.value("rms_norm_eps", 1e-6);
    m_embeddings = checkpoint.tensor("model.embed_tokens.weight");
    m_finalNorm = checkpoint.tensor("model.norm.weight", at::kFloat);
    m_output.emplace(
        checkpoint,
        config.value("tie_word_embeddings", false) ? m_embeddings : checkpoint.tensor("lm_head.weight"),
        std::nullopt);
    for (int index = 0; index < layers; ++index) {
        const auto name = [index](const char* part) { return concat("model.layers.", index, '.', part); };
        m_layers.push_back({checkpoint.tensor(name("input_layernorm.weight"), at::kFloat),
                            Linear::load(checkpoint, {name("self_attn.q_proj"), name("self_attn.k_proj"),
                                                      name("self_attn.v_proj")}),
                            Linear::load(checkpoint, {name("self_attn.o_proj")}),
                            checkpoint.tensor(name("post_attention_layernorm.weight"), at::kFloat),
                            Linear::load(checkpoint, {name("mlp.gate_proj"), name("mlp.up_proj")}),
                            Linear::load(checkpoint, {name("mlp.down_proj")})});
    }
    const long headWidth = m_layers.at(0).attentionOutput.inputs() / m_heads;
    m_frequencies = ropeFrequencies(checkpoint, headWidth).to(device());
}

at::Tensor Llama::normed(const at::Tensor& hidden, const at::Tensor& weight) const {
    return at::rms_norm(hidden, weight.sizes(), weight, m_epsilon).to(m_embeddings.scalar_type());
}

Llama::Geometry Llama::geometryOf(const TokenBatch& batch, const KeyValueCache& prefix,
                                  const at::Tensor& isReal) const {
    const long fresh = batch.ids.size(1);
    const long all = isReal.size(1);
    const at::Tensor positions = isReal.cumsum(1).slice(1, all - fresh) + (prefix.tokens() - 1);
    const at::Tensor angles = positions.unsqueeze(-1) * m_frequencies;
    const at::Tensor visible =
        at::ones({fresh, all}, isReal.options()).tril(all - fresh) & isReal.unsqueeze(1);
    // A finite bias, because a padding position may see nothing at all.
    const at::Tensor bias = (~visible).to(at::kFloat) * -1e30;
    return {at::cat({angles.cos(), angles.cos()}, -1), at::cat({-angles.sin(), angles.sin()}, -1),
            bias.repeat({1, m_heads / m_keyHeads, 1})};
}

at::Tensor Llama::attention(std::size_t layer, const at::Tensor& input, const Geometry& geometry,
                            const KeyValueCache& prefix, KeyValueCache& own) const {
    const long rows = input.size(0);
    const long fresh = input.size(1);
    // [heads, rows, tokens, head width]: first the queries, then the keys, then the values.
    const at::Tensor projected = m_layers[layer]
                                     .queryKeyValue(input)
                                     .to(at::kFloat)
                                     .unflatten(2, {m_heads + 2 * m_keyHeads, -1})
                                     .permute({2, 0, 1, 3});
    const long width = projected.size(3);
    const at::Tensor plain = projected.slice(0, 0, m_heads + m_keyHeads);
    const at::Tensor rotated =
        at::addcmul(plain * geometry.cosines, plain.roll(width / 2, -1), geometry.signedSines);
    const at::Tensor keys = rotated.slice(0, m_heads);
    const at::Tensor values = projected.slice(0, m_heads + m_keyHeads);
    if (own.keys.size() == layer) {
        own.keys.push_back(keys.contiguous());
        own.values.push_back(values.contiguous());
    } else {
        own.keys[layer] = at::cat({own.keys[layer], keys}, 2);
        own.values[layer] = at::cat({own.values[layer], values}, 2);
    }

    // The query heads that share a key head are stacked as if they were more tokens.
    const at::Tensor queries = (rotated.slice(0, 0, m_heads) / std::sqrt(width))
                                   .unflatten(0, {m_keyHeads, -1})
                                   .transpose(1, 2)
                                   .reshape({m_keyHeads, rows, -1, width});
    const at::Tensor ownScores = at::matmul(queries, own.keys[layer].transpose(2, 3)) + geometry.maskBias;
    at::Tensor mixed;
    if (const long shared = prefix.tokens(); shared == 0) {
        mixed = at::matmul(ownScores.softmax(-1), own.values[layer]);
    } else {
        const auto withPrefix = [&](const at::Tensor& left, const at::Tensor& right) {
            return at::bmm(left.flatten(1, 2), right.squeeze(1)).unflatten(1, {rows, -1});
        };
        const at::Tensor odds =
            at::cat({withPrefix(queries, prefix.keys[layer].transpose(2, 3)), ownScores}, -1).softmax(-1);
        mixed = withPrefix(odds.slice(-1, 0, shared), prefix.values[layer]) +
                at::matmul(odds.slice(-1, shared), own.values[layer]);
    }
    const at::Tensor merged =
        mixed.unflatten(2, {-1, fresh}).permute({1, 3, 0, 2, 4}).reshape({rows, fresh, -1});
    return m_layers[layer].attentionOutput(merged.to(input.scalar_type()));
}

at::Tensor Llama::read(const TokenBatch& batch, const KeyValueCache& prefix, KeyValueCache& own) const {
    own.isReal = own.tokens() == 0 ? batch.isReal : at::cat({own.isReal, batch.isReal}, 1);
    const Geometry geometry = geometryOf(batch, prefix, own.isReal);
    const at::Tensor hidden = at::embedding(m_embeddings, batch.ids).to(at::kFloat);
    for (std::size_t index = 0; index < m_layers.size(); ++index) {
        const Layer& layer = m_layers[index];
        hidden.add_(attention(index, normed(hidden, layer.attentionNorm), geometry, prefix, own));
        const auto parts = layer.gateAndUp(normed(hidden, layer.feedForwardNorm)).chunk(2, -1);
        hidden.add_(layer.down(at::silu(parts[0]).mul_(parts[1])));
    }
    return hidden;
}

at::Tensor Llama::logProbabilities(const at::Tensor& hidden) const {
    return (*m_output)(normed(hidden, m_finalNorm)).log_softmax(-1, at::kFloat);
}

} // namespace paralens
