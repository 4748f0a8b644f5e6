#include "neural/cpu/avx512/vectors.h"

#include <cstring>

#ifdef PARALENS_X86_KERNELS

namespace paralens::cpu {
namespace {

PARALENS_AVX512 inline __m512 gated(__m512 x, const Gate& gate) {
    // Beyond 8 the fifth power would turn the polynomial round.
    const __m512 square = _mm512_min_ps(x * x, _mm512_set1_ps(64));
    const __m512 slope = (square * (-kLog2OfE * gate[2]) - kLog2OfE * gate[1]) * square - kLog2OfE * gate[0];
    return x * _mm512_rcp14_ps(powerOfTwo(x * slope) + 1.0F);
}

/// The intrinsic makes g++ 12 copy every sum to another register and back on each step.
PARALENS_AVX512 inline void addProducts(__m512i& sums, __m512i inputs, __m512i weights) {
    asm("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(inputs), "v"(weights));
}

/// A share of the next panel, to be fetched bit by bit while a tile is computed.
struct Lookahead {
    const std::int8_t* bytes;
    long pace;
};

template <int Rows>
PARALENS_AVX512 void multiplyTile(const Product& product, const Panel& panel, long firstRow,
                                  Lookahead ahead) {
    __m512i sums[Rows][kBlockVectors];
    PARALENS_UNROLL
    for (int row = 0; row < Rows; ++row) {
        PARALENS_UNROLL
        for (int part = 0; part < kBlockVectors; ++part) {
            __builtin_prefetch(product.outputs + (firstRow + row) * product.outputStride + part * kLanes, 1,
                               2);
            sums[row][part] = _mm512_loadu_si512(panel.offsets + part * kLanes);
        }
    }
    const long depth = product.depth;
    const std::uint8_t* inputs = product.inputs + firstRow * depth;
    const std::int8_t* next = panel.weights;
    for (const std::uint8_t* end = inputs + depth; inputs < end; inputs += 4, next += 4 * kBlock) {
        __builtin_prefetch(ahead.bytes, 0, 2);
        ahead.bytes += ahead.pace;
        __m512i weights[kBlockVectors];
        PARALENS_UNROLL
        for (int part = 0; part < kBlockVectors; ++part) {
            weights[part] = _mm512_loadu_si512(next + part * 4 * kLanes);
        }
        PARALENS_UNROLL
        for (int row = 0; row < Rows; ++row) {
            std::int32_t four = 0;
            std::memcpy(&four, inputs + row * depth, 4);
            const __m512i repeated = _mm512_set1_epi32(four);
            PARALENS_UNROLL
            for (int part = 0; part < kBlockVectors; ++part) {
                addProducts(sums[row][part], repeated, weights[part]);
            }
        }
    }
    alignas(64) float results[Rows][kBlock];
    PARALENS_UNROLL
    for (int row = 0; row < Rows; ++row) {
        PARALENS_UNROLL
        for (int part = 0; part < kBlockVectors; ++part) {
            _mm512_store_ps(results[row] + part * kLanes, _mm512_cvtepi32_ps(sums[row][part]));
        }
    }
    // Copies, since a store to the outputs might otherwise have changed them.
    const Product own = product;
    const Panel ownPanel = panel;
    for (int row = 0; row < Rows; ++row) {
        const float step = own.steps[firstRow + row];
        float* outputs = own.outputs + (firstRow + row) * own.outputStride;
        PARALENS_UNROLL
        for (long at = 0; at < kBlock; at += kLanes) {
            const __m512 x =
                _mm512_fmadd_ps(_mm512_load_ps(results[row] + at) * step,
                                _mm512_loadu_ps(ownPanel.steps + at), _mm512_loadu_ps(ownPanel.bias + at));
            _mm512_mask_storeu_ps(outputs + at, firstLanes(own.columns - at),
                                  own.gate[0] == 0 ? x : gated(x, own.gate));
        }
    }
}

} // namespace

void multiplyPanel(const Product& product, const Panel& panel) {
    static constexpr std::array tiles{multiplyTile<1>, multiplyTile<2>, multiplyTile<3>,
                                      multiplyTile<4>, multiplyTile<5>, multiplyTile<kTileRows>};
    const long count = (product.rows + kTileRows - 1) / kTileRows;
    Lookahead ahead{panel.weights + product.depth * kBlock, (4 * kBlock + count - 1) / count};
    for (long row = 0; row < product.rows; row += kTileRows) {
        tiles[std::min<long>(kTileRows, product.rows - row) - 1](product, panel, row, ahead);
        ahead.bytes += ahead.pace * product.depth / 4;
    }
}

} // namespace paralens::cpu

#endif
