#pragma once

#include <cstdint>

/// The kernels, on the GPU's memory and its default stream. Each gives false if it could not be launched.
namespace paralens::cuda {

struct AddAndNorm {
    const float* hidden; ///< [rows, width], as are the next three
    const void* change;  ///< bf16
    float* stream;       ///< gets the sum, or its norm if `normReplaces`
    void* normed;        ///< bf16
    const float* weight;
    const float* bias;
    long rows;
    int width;
    float epsilon;
    bool normReplaces;
};
bool launch(const AddAndNorm& work);

struct CutPatches {
    const std::uint8_t* pixels; ///< [pictures, side, side, 3]
    const float* scale;         ///< for each channel
    const float* shift;
    void* patches; ///< bf16, [pictures, patches, patchSize * patchSize * 3]
    long values;   ///< in `patches`
    int side;
    int patchSize;
};
bool launch(const CutPatches& work);

} // namespace paralens::cuda
