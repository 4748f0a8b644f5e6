#include "neural/detail/towers.h"

#include "neural/cpu/parallel.h"

namespace paralens {
namespace {

/// A config.json leaves out whatever equals these defaults of `transformers`.
EncoderShape towerShape(const Checkpoint& checkpoint, const char* section, bool isSiglip, int clipHeads) {
    const EncoderShape defaults = isSiglip ? EncoderShape{12, 12, 1e-6, Activation::GeluTanh}
                                           : EncoderShape{12, clipHeads, 1e-5, Activation::QuickGelu};
    return EncoderShape::read(checkpoint, checkpoint.config().value(section, nlohmann::json::object()),
                              defaults);
}

constexpr const char* kPatchLayer = "vision_model.embeddings.patch_embedding";

/// Patches do not overlap, so the convolution is a matrix product over each patch's pixels.
Linear patchLayer(Checkpoint& checkpoint) {
    const std::string bias = std::string(kPatchLayer) + ".bias";
    return {
        checkpoint,
        checkpoint.tensor(std::string(kPatchLayer) + ".weight").permute({0, 2, 3, 1}).flatten(1).contiguous(),
        checkpoint.has(bias) ? std::optional(checkpoint.tensor(bias)) : std::nullopt, Linear::Place::Edge};
}

} // namespace

VisionTower::VisionTower(Checkpoint& checkpoint, bool isSiglip)
    : m_shape(towerShape(checkpoint, "vision_config", isSiglip, 12)),
      m_isInt8(checkpoint.isInt8()),
      m_patches(patchLayer(checkpoint)),
      m_positions(checkpoint.tensor("vision_model.embeddings.position_embedding.weight", at::kFloat)),
      m_stack(checkpoint, "vision_model.", EncoderStack::Layout::Clip, m_shape),
      m_finalNorm(LayerNorm::load(checkpoint, "vision_model.post_layernorm", m_shape.epsilon)) {
    const nlohmann::json preprocessing = checkpoint.readJson("preprocessor_config.json");
    const auto perChannel = [&](const char* key) {
        return at::tensor(preprocessing.at(key).get<std::vector<float>>()).to(checkpoint.device());
    };
    m_patching = {1 / (255 * perChannel("image_std")), -perChannel("image_mean") / perChannel("image_std"),
                  std::lround(std::sqrt(m_patches.inputs() / 3)), checkpoint.type()};

    if (!isSiglip) {
        m_classToken = {checkpoint.tensor("vision_model.embeddings.class_embedding", at::kFloat),
                        LayerNorm::load(checkpoint, "vision_model.pre_layrnorm", m_shape.epsilon),
                        Linear::load(checkpoint, {"visual_projection"}, Linear::Place::Edge)};
        return;
    }
    const std::string head = "vision_model.head.";
    const at::Tensor weight = checkpoint.tensor(head + "attention.in_proj_weight");
    const at::Tensor bias = checkpoint.tensor(head + "attention.in_proj_bias");
    const long width = weight.size(1);
    m_pool = {
        at::linear(checkpoint.tensor(head + "probe"), weight.slice(0, 0, width), bias.slice(0, 0, width)),
        {checkpoint, weight.slice(0, width), bias.slice(0, width)},
        Linear::load(checkpoint, {head + "attention.out_proj"}, Linear::Place::Edge),
        LayerNorm::load(checkpoint, head + "layernorm", m_shape.epsilon),
        {Linear::load(checkpoint, {head + "mlp.fc1"}, Linear::Place::Edge),
         Linear::load(checkpoint, {head + "mlp.fc2"}, Linear::Place::Edge), m_shape.activation}};
}

at::Tensor VisionTower::pooled(const at::Tensor& pixels) const {
    const long count = pixels.size(0);
    const at::Tensor patches = cuda::cutPatches(m_cutPatches, pixels.to(m_positions.device()), m_patching);
    const at::Tensor embeddings = m_patches(patches).to(at::kFloat);
    if (m_classToken) {
        const at::Tensor tokens = at::cat({m_classToken->embedding.expand({count, 1, -1}), embeddings}, 1);
        return m_finalNorm(m_stack(m_classToken->inputNorm(tokens + m_positions), {},
                                   at::zeros(count, tokens.options().dtype(at::kLong))));
    }
    const auto keyValue = m_pool->keyValue(m_finalNorm(m_stack(embeddings + m_positions))).chunk(2, -1);
    return attend(m_pool->query.repeat({count, 1, 1}), keyValue[0], keyValue[1], m_shape.heads, {})
        .squeeze(1);
}

at::Tensor VisionTower::encodedInCache(const at::Tensor& pixels) const {
    // A picture to a thread stays in that core's cache, and no thread waits for another between layers.
    // A thread that waits spins, on a core that a decoder could use.
    std::vector<at::Tensor> parts(pixels.size(0));
    const auto encode = [&](long index) { parts[index] = encoded(pixels.narrow(0, index, 1)); };
    const long apart = pixels.size(0) - pixels.size(0) % threadBudget();
    cpu::forEachIndex(apart, encode);
    parts.resize(apart);
    if (apart < pixels.size(0)) {
        parts.push_back(encoded(pixels.slice(0, apart)));
    }
    return at::cat(parts);
}

at::Tensor VisionTower::operator()(const at::Tensor& pixels) const {
    return m_isInt8 ? encodedInCache(pixels) : encoded(pixels);
}

at::Tensor VisionTower::encoded(const at::Tensor& pixels) const {
    const at::Tensor summary = pooled(pixels);
    if (m_classToken) {
        return unitRows(m_classToken->projection(summary));
    }
    const at::Tensor attended = m_pool->output(summary);
    return unitRows(attended.to(at::kFloat) + m_pool->feedForward(m_pool->norm(attended)));
}

TextTower::TextTower(Checkpoint& checkpoint, bool isSiglip)
    : m_isSiglip(isSiglip),
      m_shape(towerShape(checkpoint, "text_config", isSiglip, 8)),
      m_tokens(checkpoint.tensor("text_model.embeddings.token_embedding.weight")),
      m_positions(checkpoint.tensor("text_model.embeddings.position_embedding.weight", at::kFloat)),
      m_stack(checkpoint, "text_model.", EncoderStack::Layout::Clip, m_shape),
      m_finalNorm(LayerNorm::load(checkpoint, "text_model.final_layer_norm", m_shape.epsilon)),
      m_projection(Linear::load(checkpoint, {isSiglip ? "text_model.head" : "text_projection"},
                                Linear::Place::Edge)) {}

at::Tensor TextTower::operator()(std::span<const TokenIds> texts) const {
    std::vector<TokenIds> rows(texts.begin(), texts.end());
    if (m_isSiglip) {
        // SigLIP was trained on texts filled up with end tokens, unmasked, and is read at the last position.
        for (TokenIds& row : rows) {
            if (!row.empty() && std::ssize(row) < m_positions.size(0)) {
                row.resize(m_positions.size(0), row.back());
            }
        }
    }
    const TokenBatch batch = padTokens(rows, PadSide::Right, m_tokens);
    const at::Tensor embeddings =
        at::embedding(m_tokens, batch.ids) + m_positions.slice(0, 0, batch.ids.size(1));
    return unitRows(
        m_projection(m_finalNorm(m_stack(embeddings, {.causal = !m_isSiglip}, batch.isReal.sum(1) - 1))));
}

} // namespace paralens
