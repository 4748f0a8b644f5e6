#pragma once

#include "neural/compute.h"
#include "reference/inputs.h"
#include "support/real_models.h"

#include <array>

namespace paralens::test {

inline constexpr std::array kTinyFamilies{"siglip", "clip", "bert", "roberta", "llama", "qwen2"};

/// The tiny checkpoints, then the pretrained ones, which may be absent.
inline std::vector<std::filesystem::path> referenceCheckpoints() {
    std::vector<std::filesystem::path> folders;
    std::ranges::transform(kTinyFamilies, std::back_inserter(folders), tinyCheckpoint);
    for (const char* name :
         {"siglip-base-patch16-224", "all-MiniLM-L6-v2", "nli-MiniLM2-L6-H768", "SmolLM2-135M-Instruct"}) {
        folders.push_back(modelsFolder() / name);
    }
    return folders;
}

inline bool isDownloaded(const std::filesystem::path& folder) {
    return exists(folder / "config.json") &&
           (exists(folder / "spiece.model") || exists(folder / "tokenizer.json")) &&
           (exists(folder / "model.safetensors") || exists(folder / "model.safetensors.index.json"));
}

inline std::vector<Device> availableDevices() {
    return chooseCompute().device == Device::Cuda ? std::vector{Device::Cpu, Device::Cuda}
                                                  : std::vector{Device::Cpu};
}

} // namespace paralens::test
