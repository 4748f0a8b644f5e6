#include "models/parts/parameters.h"

#include "domain/error.h"
#include "domain/text.h"

#include <ATen/CPUGeneratorImpl.h>

namespace paralens {

Parameters::Parameters(Compute compute, std::uint64_t seed)
    : m_device(torchDevice(compute.device)),
      m_productType(torchType(trainingPrecision(compute))),
      m_starts(at::detail::createCPUGenerator(seed)),
      m_noise(at::globalContext().defaultGenerator(m_device).clone()) {}

at::Tensor Parameters::add(const std::string& name, const at::Tensor& initial, Group group) {
    at::Tensor tensor = initial.to(m_device, at::kFloat, false, true, at::MemoryFormat::Contiguous);
    m_entries[name] = {tensor.requires_grad_(group != Group::Statistics), group};
    return tensor;
}

at::Tensor Parameters::uniform(at::IntArrayRef shape, double bound) {
    return at::empty(shape).uniform_(-bound, bound, m_starts);
}

at::Tensor Parameters::normal(at::IntArrayRef shape, double deviation) {
    return at::randn(shape, m_starts) * deviation;
}

std::vector<at::Tensor> Parameters::inGroup(Group group) const {
    std::vector<at::Tensor> tensors;
    for (const auto& named : m_entries) {
        if (named.second.group == group) {
            tensors.push_back(named.second.tensor);
        }
    }
    return tensors;
}

NamedMatrices Parameters::values() const {
    NamedMatrices stored;
    for (const auto& [name, entry] : m_entries) {
        stored[name] = toMatrix(entry.tensor);
    }
    return stored;
}

void Parameters::load(const NamedMatrices& values) {
    for (const auto& [name, entry] : m_entries) {
        copyStored(values, name, entry.tensor);
    }
}

void Parameters::beginStep(std::uint64_t seed) {
    m_noise.set_current_seed(seed);
    m_isInStep = true;
}

at::Tensor Parameters::dropout(const at::Tensor& input, double share) {
    if (!isTraining() || share == 0) {
        return input;
    }
    // A byte for each number, eight to a draw: the generator is slow beside all else here.
    const long dropped = std::lround(share * 256);
    const at::Tensor bytes = at::empty({input.numel() / 8 + 1}, at::dtype(at::kLong).device(m_device))
                                 .random_(std::numeric_limits<std::int64_t>::min(), std::nullopt, m_noise)
                                 .view(at::kByte);
    const at::Tensor isKept =
        bytes.slice(0, 0, input.numel()).view(input.sizes()).to(input.scalar_type()).ge_(dropped);
    return input * isKept.mul_(256.0 / static_cast<double>(256 - dropped));
}

at::Tensor Parameters::uniformNoise(at::IntArrayRef shape) {
    return at::rand(shape, m_noise, at::device(m_device));
}

at::Tensor Parameters::normalNoise(at::IntArrayRef shape) {
    return at::randn(shape, m_noise, at::device(m_device));
}

void copyStored(const NamedMatrices& stored, const std::string& name, const at::Tensor& tensor) {
    const auto found = stored.find(name);
    if (found == stored.end() || std::ssize(found->second.values) != tensor.numel() ||
        std::cmp_not_equal(found->second.columns, tensor.size(-1))) {
        throw Error("The checkpoint", concat("it has no ", name, " of the shape ", tensor.sizes()),
                    "Train again");
    }
    const at::NoGradGuard noGradients;
    tensor.copy_(toTensor(found->second).view(tensor.sizes()));
}

} // namespace paralens
