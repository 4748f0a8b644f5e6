#pragma once

#include "models/parts/packing.h"
#include "models/parts/parameters.h"

namespace paralens {

/// A linear layer. Its output is in the type of products.
class Dense {
public:
    Dense(Parameters& parameters, const std::string& name, long inputs, long outputs);
    Dense(Parameters& parameters, const std::string& name, const at::Tensor& weight, const at::Tensor& bias,
          Parameters::Group group = Parameters::Group::Head);

    /// One that starts by giving `bias` for any input.
    static Dense constant(Parameters& parameters, const std::string& name, long inputs, long outputs,
                          double bias = 0);

    at::Tensor operator()(const at::Tensor& input) const;

private:
    at::Tensor m_weight;
    at::Tensor m_bias;
    at::ScalarType m_type;
};

/// Layer normalisation, in fp32.
struct Norm {
    Norm(Parameters& parameters, const std::string& name, long width);
    Norm(at::Tensor ownGain, at::Tensor ownBias, double ownEpsilon);

    at::Tensor operator()(const at::Tensor& input) const;

    at::Tensor gain;
    at::Tensor bias;
    double epsilon = 1e-5;
};

/// A transformer layer as BERT has it, with the norm after each block.
struct TransformerLayer {
    Dense queryKeyValue;
    Dense attentionOutput;
    Norm attentionNorm;
    Dense up;
    Dense down;
    Norm feedForwardNorm;
    int heads = 1;
    double dropout = 0.1;

    void apply(Sequences& sequences, Parameters& parameters) const;
};

struct TransformerShape {
    long width = 0;
    int layers = 0;
    int heads = 0;
    int widening = 4; ///< of the feed-forward block
    double dropout = 0.1;

    /// Throws unless the heads can share the width.
    void check() const;
};

/// Layers that start from random weights.
class Transformer {
public:
    Transformer(Parameters& parameters, const std::string& name, const TransformerShape& shape);

    Sequences operator()(Sequences sequences) const;

private:
    Parameters& m_parameters;
    std::vector<TransformerLayer> m_layers;
};

/// Linear layers through `widths`, the input's first, with a ReLU between each two. Its output is fp32.
class Perceptron {
public:
    Perceptron(Parameters& parameters, const std::string& name, const std::vector<long>& widths);

    at::Tensor operator()(at::Tensor input) const;

private:
    std::vector<Dense> m_layers;
};

/// For each of `places`, which run from 0 to 1, the sines and cosines of `width` / 2 waves.
at::Tensor sinusoids(const at::Tensor& places, long width);

/// A narrow residual on frozen embeddings. It starts at zero.
class Adapter {
public:
    Adapter(Parameters& parameters, long width, Parameters::Group group);

    at::Tensor operator()(const at::Tensor& frozen) const;

private:
    at::Tensor m_down;
    at::Tensor m_up;
};

} // namespace paralens
