#include "models/text_stem.h"

#include "domain/text.h"
#include "models/parts/blocks.h"
#include "neural/detail/bert.h"
#include "neural/detail/checkpoint.h"

#include <set>
#include <unordered_map>

namespace paralens {
namespace {

constexpr std::size_t kMostTextTokens = 96;
constexpr std::size_t kMostRememberedBytes = std::size_t{2} << 30;
constexpr std::size_t kTextsInABlock = 4;

} // namespace

struct TextStem::Parts {
    Parts(const std::filesystem::path& folder, Compute ownCompute, Tokenize ownTokenize,
          std::optional<int> topLayers)
        : compute(ownCompute),
          tokenize(std::move(ownTokenize)),
          checkpoint(folder, compute),
          layers(checkpoint.config().at("num_hidden_layers")),
          frozenLayers(std::max(0, layers - topLayers.value_or(layers))),
          bert(checkpoint, frozenLayers) {}

    /// Every call has a shape that follows from the length alone, so rounding does not vary with the company.
    void remember(const std::vector<std::pair<std::string, TokenIds>>& ofOneLength) {
        const std::size_t blockSize = kTextsInABlock * batchFactorOn(compute.device);
        for (std::size_t first = 0; first < ofOneLength.size(); first += blockSize) {
            const std::size_t count = std::min(blockSize, ofOneLength.size() - first);
            std::vector<TokenIds> block(blockSize);
            for (std::size_t row = 0; row < blockSize; ++row) {
                block[row] = ofOneLength[first + row % count].second;
            }
            const at::Tensor hidden = bert(block).hidden.to(torchType(trainingPrecision(compute)));
            for (std::size_t row = 0; row < count; ++row) {
                states[ofOneLength[first + row].first] = hidden[static_cast<long>(row)];
            }
            bytes += hidden.nbytes();
        }
    }

    Compute compute;
    Tokenize tokenize;
    Checkpoint checkpoint;
    int layers;
    int frozenLayers;
    Bert bert;
    std::unordered_map<std::string, at::Tensor> states;
    std::size_t bytes = 0;
};

TextStem::TextStem(const std::filesystem::path& folder, Compute compute, Tokenize tokenize,
                   std::optional<int> topLayers) {
    guarded(folder,
            [&] { m_parts = std::make_unique<Parts>(folder, compute, std::move(tokenize), topLayers); });
}

TextStem::~TextStem() = default;

long TextStem::width() const {
    return m_parts->checkpoint.config().at("hidden_size");
}

TokenIds TextStem::tokensOf(const std::string& text) const {
    return m_parts->tokenize(text, std::min(kMostTextTokens, m_parts->bert.maxTokens()));
}

Sequences TextStem::read(std::span<const std::string> texts) {
    Parts& parts = *m_parts;
    if (parts.bytes > kMostRememberedBytes) {
        parts.states.clear();
        parts.bytes = 0;
    }
    std::map<std::size_t, std::vector<std::pair<std::string, TokenIds>>> unknownByLength;
    for (const std::string& text : std::set(texts.begin(), texts.end())) {
        if (!parts.states.contains(text)) {
            const TokenIds tokens = tokensOf(text);
            unknownByLength[tokens.size()].emplace_back(text, tokens);
        }
    }
    for (const auto& unknown : unknownByLength) {
        guarded(parts.checkpoint.folder(), [&] { parts.remember(unknown.second); });
    }
    std::vector<at::Tensor> states;
    std::vector<long> lengths;
    for (const std::string& text : texts) {
        lengths.push_back(states.emplace_back(parts.states.at(text)).size(0));
    }
    Packing packing(std::move(lengths), parts.checkpoint.device());
    return {packing.filled(at::cat(states)), std::move(packing)};
}

std::vector<TransformerLayer> TextStem::topLayers(Parameters& parameters) const {
    constexpr auto kGroup = Parameters::Group::Text;
    Checkpoint& checkpoint = m_parts->checkpoint;
    const Bert& bert = m_parts->bert;
    std::vector<TransformerLayer> layers;
    for (int index = m_parts->frozenLayers; index < m_parts->layers; ++index) {
        const auto stacked = [&](const std::vector<std::string>& names, const char* kind) {
            std::vector<at::Tensor> tensors(names.size());
            std::ranges::transform(names, tensors.begin(), [&](const std::string& name) {
                return checkpoint.tensor(concat(bert.prefix(), "encoder.layer.", index, '.', name, kind),
                                         at::kFloat);
            });
            return at::cat(tensors);
        };
        const auto ownName = [&](const std::string& name) { return concat("text.", index, '.', name); };
        const auto dense = [&](const std::vector<std::string>& names) {
            return Dense(parameters, ownName(names.front()), stacked(names, ".weight"),
                         stacked(names, ".bias"), kGroup);
        };
        const auto norm = [&](const std::string& name) {
            return Norm(parameters.add(ownName(name) + ".weight", stacked({name}, ".weight"), kGroup),
                        parameters.add(ownName(name) + ".bias", stacked({name}, ".bias"), kGroup),
                        bert.shape().epsilon);
        };
        layers.push_back({dense({"attention.self.query", "attention.self.key", "attention.self.value"}),
                          dense({"attention.output.dense"}), norm("attention.output.LayerNorm"),
                          dense({"intermediate.dense"}), dense({"output.dense"}), norm("output.LayerNorm"),
                          bert.shape().heads});
    }
    return layers;
}

} // namespace paralens
