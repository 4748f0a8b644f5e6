#include "models/grounding/map_network.h"

#include "domain/text.h"

namespace paralens {

MapLayer::MapLayer(Parameters& parameters, const std::string& name, long width, const Shape& shape,
                   long padding, at::Tensor& isValid)
    : m_kernel(parameters.add(name + ".kernel",
                              parameters.uniform({width, shape.kernel, shape.kernel, width},
                                                 1 / std::sqrt(width * shape.kernel * shape.kernel)))),
      m_padding(padding) {
    const at::Tensor counts =
        at::conv2d(isValid, at::ones({1, 1, shape.kernel, shape.kernel}), {}, 1, padding).round();
    isValid = counts.clamp_max(1);
    at::Tensor shares = isValid / counts.clamp_min(1);
    if (shape.hasBatchNorm) {
        m_norm = {{parameters, name + ".norm", width},
                  parameters.add(name + ".mean", at::zeros({width}), Parameters::Group::Statistics),
                  parameters.add(name + ".variance", at::ones({width}), Parameters::Group::Statistics)};
    } else {
        m_bias = parameters.add(name + ".bias", at::zeros({width}));
        // With no norm to make up for the division, the map would fade from layer to layer.
        shares = shares * shape.kernel * shape.kernel;
    }
    m_shares = shares.to(parameters.device(), parameters.productType());
}

at::Tensor MapLayer::operator()(const at::Tensor& map, bool isTraining) const {
    const at::Tensor convolved = at::conv2d(map, m_kernel.to(map.scalar_type()).permute({0, 3, 1, 2}),
                                            m_norm ? m_bias : m_bias.to(map.scalar_type()), 1, m_padding);
    return at::relu(m_norm ? at::batch_norm(convolved, m_norm->affine.gain, m_norm->affine.bias, m_norm->mean,
                                            m_norm->variance, isTraining, 0.1, m_norm->affine.epsilon, true)
                           : convolved) *
           m_shares;
}

MapNetwork::MapNetwork(ModelSetup setup, const Schedule& published, Labels labels)
    : Network(std::move(setup), published),
      m_labels(labels),
      m_map(settings().clips, device()),
      m_input(m_parameters, "input", frameWidth(), settings().width) {}

void MapNetwork::addMapLayers(const MapLayer::Shape& shape) {
    at::Tensor isValid = at::ones({1, 1, settings().clips, settings().clips}).triu();
    for (long layer = 0; layer < settings().layers; ++layer) {
        // As published, the first layer has all the padding, which is most of the model's cost.
        const long reaches = m_setup.isReduced ? 1 : layer == 0 ? settings().layers : 0;
        m_layers.emplace_back(m_parameters, concat("map.", layer), settings().width, shape,
                              reaches * (shape.kernel / 2), isValid);
    }
    if (m_setup.isReduced && m_labels == Labels::Spans) {
        m_positions =
            m_parameters.add("positions", m_parameters.normal({m_map.cellCount(), settings().width}, 0.3));
    }
}

at::Tensor MapNetwork::inputCells(int framesInAClip) {
    const int count = framesInAClip * settings().clips;
    const at::Tensor clips = m_labels == Labels::Spans ? groundingClips(count) : videoClips(count);
    const at::Tensor frames = at::relu(m_input(m_parameters.dropout(clips, settings().dropout)));
    const at::Tensor cells = m_map.pooled(frames.to(at::kFloat).unflatten(1, {-1, framesInAClip}).mean(2));
    return m_positions.defined() ? cells + m_positions : cells;
}

at::Tensor MapNetwork::convolved(const at::Tensor& cells) const {
    at::Tensor map = m_map.square(cells.to(m_parameters.productType()));
    for (const MapLayer& layer : m_layers) {
        map = layer(map, m_parameters.isTraining());
    }
    return m_map.cellsOf(map);
}

at::Tensor MapNetwork::atTargets(const at::Tensor& ofCells, std::span<const BatchClaim> claims) const {
    std::vector<long> closest(claims.size(), -1);
    for (std::size_t row = 0; row < claims.size(); ++row) {
        if (const std::optional<Span>& span = claims[row].claim.target.span) {
            const auto overlaps = m_map.overlaps(*batch()[claims[row].example].video, {&*span, 1});
            closest[row] = std::ranges::max_element(overlaps) - overlaps.begin();
        }
    }
    const at::Tensor given = indexTensor(closest, device());
    return ofCells.gather(1, at::where(given >= 0, given, ofCells.argmax(1)).unsqueeze(1)).squeeze(1);
}

at::Tensor MapNetwork::trueOverlaps() const {
    Matrix rows;
    for (const Example& example : batch()) {
        rows.append(m_map.overlaps(*example.video, trueSpansOf(example)));
    }
    return toTensor(rows).to(device());
}

at::Tensor MapNetwork::overlapLoss(const at::Tensor& logits, const at::Tensor& overlaps) const {
    return at::binary_cross_entropy_with_logits(
        logits, ((overlaps - settings().leastIou) / (1 - settings().leastIou)).clamp_min(0));
}

std::vector<Grounding> MapNetwork::groundings(const at::Tensor& scores, double mostOverlap) const {
    const Matrix rows = toMatrix(scores);
    std::vector<Grounding> all;
    all.reserve(rows.rows());
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        all.push_back(m_map.grounding(*videos().front(), rows.row(row), mostOverlap));
    }
    return all;
}

} // namespace paralens
