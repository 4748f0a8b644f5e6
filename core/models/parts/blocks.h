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

    static TransformerLayer fresh(Parameters& parameters, const std::string& name, long width, int heads);
    void apply(Sequences& sequences, Parameters& parameters) const;
};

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
