#pragma once

#include "models/parts/blocks.h"

namespace paralens {

/// Padded sequences to attend to.
struct Attended {
    at::Tensor rows; ///< [sequences, length, width]
    /// [sequences, length]. Attention to each place is multiplied by its weight, and normalised again. If
    /// undefined, all weigh the same.
    at::Tensor logWeights;

    static Attended withoutPadding(const at::Tensor& rows, const at::Tensor& isReal);
};

/// Transformer layers that attend to their own sequence and then, if it is given, to another.
class Decoder {
public:
    enum class Sight { All, Earlier };

    Decoder(Parameters& parameters, const std::string& name, const TransformerShape& shape, Sight sight);

    at::Tensor operator()(const Attended& own, const std::optional<Attended>& other = {}) const;

private:
    struct Attention {
        Dense query;
        Dense keyValue;
        Dense output;
        Norm norm;
    };
    struct Layer {
        Attention toOwn;
        Attention toOther;
        Perceptron feedForward;
        Norm norm;
    };
    at::Tensor attended(const Attention& attention, const at::Tensor& rows, const Attended& source,
                        Sight sight) const;

    Parameters& m_parameters;
    TransformerShape m_shape;
    Sight m_sight;
    std::vector<Layer> m_layers;
};

} // namespace paralens
