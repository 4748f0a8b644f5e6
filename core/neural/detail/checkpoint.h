#pragma once

#include "domain/json.h"
#include "neural/detail/guarded.h"
#include "neural/detail/tensors.h"
#include "neural/safetensors.h"

namespace paralens {

/// A model folder as `transformers` saves it: config.json, and weights in one or more safetensors files.
class Checkpoint {
public:
    Checkpoint(std::filesystem::path folder, Compute compute);

    const std::filesystem::path& folder() const { return m_folder; }
    const nlohmann::json& config() const { return m_config; }
    nlohmann::json readJson(const std::string& fileName) const;
    /// Returns `model_type`, after refusing any that is not listed.
    std::string requireFamily(const std::vector<std::string>& families) const;
    [[noreturn]] void refuse(const std::string& cause) const;

    at::Device device() const { return torchDevice(m_compute.device); }
    bool isInt8() const { return m_compute.precision == Precision::Int8; }
    /// Of what passes between layers. In int8 that is fp32.
    at::ScalarType type() const { return torchType(m_compute.precision); }

    bool has(const std::string& name) const;
    /// On the device, in the working precision unless another type is given.
    at::Tensor tensor(const std::string& name, std::optional<at::ScalarType> wanted = {});

private:
    std::filesystem::path m_folder;
    Compute m_compute;
    nlohmann::json m_config;
    std::vector<SafetensorsFile> m_files;
};

} // namespace paralens
