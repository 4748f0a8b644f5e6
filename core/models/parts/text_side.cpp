#include "models/parts/text_side.h"

#include "domain/text.h"
#include "models/text_stem.h"

namespace paralens {
namespace {

std::optional<int> layersLeftOff(const TrainingSettings& settings) {
    return settings.text == TextKind::Lstm || settings.text == TextKind::Words
               ? std::nullopt
               : std::optional(settings.text == TextKind::Tuned ? settings.tunedLayers : 0);
}

} // namespace

TextSide::TextSide(Parameters& parameters, const ModelSetup& setup)
    : m_parameters(parameters),
      m_stem(setup.textStem(layersLeftOff(setup.settings))),
      m_width(m_stem->width()) {
    if (setup.settings.text == TextKind::Tuned) {
        m_tunedLayers = m_stem->topLayers(parameters);
    }
    if (setup.settings.text != TextKind::Lstm) {
        return;
    }
    const long hidden = setup.isReduced ? 256 : 512;
    for (int layer = 0; layer < (setup.isReduced ? 1 : 3); ++layer) {
        const auto add = [&](const char* name, at::IntArrayRef shape) {
            m_lstm.push_back(parameters.add(concat("lstm.", layer, '.', name),
                                            parameters.uniform(shape, 1 / std::sqrt(hidden))));
        };
        add("input", {4 * hidden, std::exchange(m_width, hidden)});
        add("hidden", {4 * hidden, hidden});
        add("input_bias", {4 * hidden});
        add("hidden_bias", {4 * hidden});
    }
}

Sequences TextSide::tokens(std::span<const std::string> texts) {
    Sequences sequences = m_stem->read(texts);
    for (const TransformerLayer& layer : m_tunedLayers) {
        layer.apply(sequences, m_parameters);
    }
    if (!m_lstm.empty()) {
        const long layers = std::ssize(m_lstm) / 4;
        const at::Tensor words = sequences.packing.padded(sequences.rows.to(at::kFloat));
        const at::Tensor start = at::zeros({layers, words.size(0), m_width}, words.options());
        sequences.rows = sequences.packing.packed(std::get<0>(at::lstm(
            words, {start, start}, m_lstm, true, layers, 0, at::GradMode::is_enabled(), false, true)));
    }
    return sequences;
}

TokenIds TextSide::idsOf(const std::string& text) const {
    return m_stem->tokensOf(text);
}

at::Tensor TextSide::meansOf(std::span<const std::string> texts) {
    constexpr std::size_t kTextsAtOnce = 1024;
    std::vector<at::Tensor> means;
    for (std::size_t first = 0; first < texts.size(); first += kTextsAtOnce) {
        const Sequences sequences =
            tokens(texts.subspan(first, std::min(kTextsAtOnce, texts.size() - first)));
        means.push_back(sequences.packing.means(sequences.rows));
    }
    return at::cat(means);
}

at::Tensor TextSide::sentences(std::span<const std::string> texts) {
    const bool remembers = !at::GradMode::is_enabled() && !m_parameters.isInStep();
    Distinct<std::string> unknown;
    std::vector<long> rows;
    for (const std::string& text : texts) {
        if (!remembers || !m_sentences.contains(text)) {
            rows.push_back(unknown.numberOf(text));
        }
    }
    const at::Tensor fresh = rows.empty() ? at::Tensor() : meansOf(unknown.values());
    if (!remembers) {
        return fresh.index_select(0, indexTensor(rows, fresh.device()));
    }
    for (long row = 0; const std::string& text : unknown.values()) {
        m_sentences[text] = fresh[row++];
    }
    std::vector<at::Tensor> known(texts.size());
    std::ranges::transform(texts, known.begin(),
                           [&](const std::string& text) { return m_sentences.at(text); });
    return at::stack(known);
}

} // namespace paralens
