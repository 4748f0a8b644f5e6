#pragma once

#include "models/grounding/moment_map.h"
#include "models/parts/network.h"

namespace paralens {

/// A convolution of the map, with each output divided by its count of valid inputs.
class MapLayer {
public:
    struct Shape {
        long kernel = 5;
        bool hasBatchNorm = true;
    };

    /// `isValid` is [1, 1, side, side]. It becomes that of the output.
    MapLayer(Parameters& parameters, const std::string& name, long width, const Shape& shape, long padding,
             at::Tensor& isValid);

    at::Tensor operator()(const at::Tensor& map, bool isTraining) const;

private:
    struct BatchNorm {
        Norm affine;
        at::Tensor mean;
        at::Tensor variance;
    };

    at::Tensor m_kernel;
    std::optional<BatchNorm> m_norm;
    at::Tensor m_bias; ///< in place of the norm
    at::Tensor m_shares;
    long m_padding;
};

/// A model that scores every cell of a moment map.
class MapNetwork : public Network {
protected:
    enum class Labels { Spans, Captions };

    MapNetwork(ModelSetup setup, const Schedule& published, Labels labels = Labels::Spans);

    /// For the end of a constructor.
    void addMapLayers(const MapLayer::Shape& shape);
    /// Of videos(): [videos, cells, width].
    at::Tensor inputCells(int framesInAClip);
    /// From [maps, cells, width] to the same.
    at::Tensor convolved(const at::Tensor& cells) const;

    /// From a row of cells for each claim: the one closest to its span or, for a whole video, the best.
    at::Tensor atTargets(const at::Tensor& ofCells, std::span<const BatchClaim> claims) const;
    /// Examples by cells: the IoU with the truth.
    at::Tensor trueOverlaps() const;
    at::Tensor overlapLoss(const at::Tensor& logits, const at::Tensor& overlaps) const;
    /// From texts by cells, for spansOf.
    std::vector<Grounding> groundings(const at::Tensor& scores, double mostOverlap) const;

private:
    Labels m_labels;
    MomentMap m_map;
    Dense m_input;
    std::vector<MapLayer> m_layers;
    at::Tensor m_positions;
};

} // namespace paralens
