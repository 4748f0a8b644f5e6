#pragma once

#include "neural/detail/tensors.h"

#include <map>

namespace paralens {

/// A model's named tensors, and the random numbers that start and disturb them.
class Parameters {
public:
    /// The first two have a learning rate each. Statistics have no gradient.
    enum class Group { Head, Text, Statistics };

    Parameters(Compute compute, std::uint64_t seed);

    at::Device device() const { return m_device; }
    /// What matrix products are done in. The tensors themselves are fp32.
    at::ScalarType productType() const { return m_productType; }

    at::Tensor add(const std::string& name, const at::Tensor& initial, Group group = Group::Head);
    at::Tensor uniform(at::IntArrayRef shape, double bound);
    at::Tensor normal(at::IntArrayRef shape, double deviation);
    std::vector<at::Tensor> inGroup(Group group) const;

    NamedMatrices values() const;
    void load(const NamedMatrices& values);

    /// Between these two, whatever is computed with gradients is disturbed by dropout, as `seed` decides.
    void beginStep(std::uint64_t seed);
    void endStep() { m_isInStep = false; }
    bool isInStep() const { return m_isInStep; }
    bool isTraining() const { return m_isInStep && at::GradMode::is_enabled(); }
    at::Tensor dropout(const at::Tensor& input, double share);
    /// Draws of the step under way: uniform on [0, 1), and standard normal.
    at::Tensor uniformNoise(at::IntArrayRef shape);
    at::Tensor normalNoise(at::IntArrayRef shape);

private:
    struct Entry {
        at::Tensor tensor;
        Group group;
    };

    at::Device m_device;
    at::ScalarType m_productType;
    at::Generator m_starts;
    at::Generator m_noise;
    std::map<std::string, Entry> m_entries;
    bool m_isInStep = false;
};

/// Throws unless `stored` has the name, in the tensor's shape.
void copyStored(const NamedMatrices& stored, const std::string& name, const at::Tensor& tensor);

} // namespace paralens
