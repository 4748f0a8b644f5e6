#pragma once

#include <array>
#include <cstdint>

/// Inner loops for AVX-512 VNNI, on plain memory and one thread. Each works out a row from that row alone, so
/// no result depends on its batch or on the number of threads.
namespace paralens::cpu {

#if defined(__x86_64__) && defined(__GNUC__)
#define PARALENS_X86_KERNELS
constexpr bool kKernelsAreBuilt = true;
#else
constexpr bool kKernelsAreBuilt = false;
#endif

/// Inputs are rotated, and outputs are computed, in blocks of this many.
constexpr long kBlock = 64;
constexpr long wholeBlocks(long count) {
    return (count + kBlock - 1) / kBlock * kBlock;
}

/// Multiplies each block by the Hadamard matrix, rounds to bytes with 128 for zero, and gives the size of one
/// step. `scratch` and `bytes` hold `wholeBlocks(width)`.
float quantiseRow(const float* row, long width, float* scratch, std::uint8_t* bytes);

/// The weights of `kBlock` outputs.
struct Panel {
    std::int8_t* weights;  ///< [depth / 4, kBlock, 4]
    std::int32_t* offsets; ///< what takes the inputs' 128 away again
    float* steps;
    const float* bias;
};
/// Puts a quantised row of weights in place as one of the panel's outputs.
void packOutput(const std::uint8_t* bytes, float step, long depth, const Panel& panel, long output);

/// The activation x * sigmoid(ax + bx^3 + cx^5). All zero for none.
using Gate = std::array<float, 3>;

struct Product {
    const std::uint8_t* inputs; ///< [rows, depth]
    const float* steps;
    long rows;
    long depth;
    float* outputs;
    long outputStride;
    long columns; ///< up to kBlock
    Gate gate;
};
/// Also fetches the weights that follow the panel's into the cache.
void multiplyPanel(const Product& product, const Panel& panel);

/// One head of one sequence.
struct Head {
    const float* queries;
    long queryStride;
    long queryCount;
    const float* keys;
    const float* values;
    long keyStride;
    long keyCount;
    long width;
    bool causal;
    float* outputs;
    long outputStride;
};
void attendHead(const Head& head);

} // namespace paralens::cpu
