#include "neural/cpu/avx512/vectors.h"

#include <cmath>
#include <memory>
#include <vector>

#ifdef PARALENS_X86_KERNELS

namespace paralens::cpu {
namespace {

constexpr long wholeVectors(long count) {
    return (count + kLanes - 1) / kLanes * kLanes;
}

/// kTileRows rows of `left` times `right`, whose rows and those of `result` are `width` long.
struct FloatProduct {
    const float* left;
    long leftStride;
    long depth;
    const float* right;
    float* result;
    long width;
};

template <int Vectors>
PARALENS_AVX512 void multiplyFloatTile(const FloatProduct& product, long firstColumn) {
    __m512 sums[kTileRows][Vectors] = {};
    const long width = product.width;
    const float* right = product.right + firstColumn;
    for (long at = 0; at < product.depth; ++at, right += width) {
        PARALENS_UNROLL
        for (int row = 0; row < kTileRows; ++row) {
            const __m512 repeated = _mm512_set1_ps(product.left[row * product.leftStride + at]);
            PARALENS_UNROLL
            for (int part = 0; part < Vectors; ++part) {
                sums[row][part] =
                    _mm512_fmadd_ps(repeated, _mm512_load_ps(right + part * kLanes), sums[row][part]);
            }
        }
    }
    float* result = product.result + firstColumn;
    PARALENS_UNROLL
    for (int row = 0; row < kTileRows; ++row) {
        PARALENS_UNROLL
        for (int part = 0; part < Vectors; ++part) {
            _mm512_store_ps(result + row * width + part * kLanes, sums[row][part]);
        }
    }
}

void multiplyFloats(const FloatProduct& product) {
    static constexpr std::array tiles{multiplyFloatTile<1>, multiplyFloatTile<2>, multiplyFloatTile<3>,
                                      multiplyFloatTile<kBlockVectors>};
    for (long column = 0; column < product.width; column += kBlock) {
        tiles[std::min(kBlock, product.width - column) / kLanes - 1](product, column);
    }
}

/// Turns the first `visible` scores into odds and the rest into zeros. Gives the sum.
PARALENS_AVX512 float oddsInPlace(float* scores, long visible, long width) {
    __m512 highest = _mm512_set1_ps(-HUGE_VALF);
    for (long at = 0; at < visible; at += kLanes) {
        highest = _mm512_mask_max_ps(highest, firstLanes(visible - at), highest, _mm512_load_ps(scores + at));
    }
    const float top = _mm512_reduce_max_ps(highest);
    __m512 sum = _mm512_setzero_ps();
    for (long at = 0; at < width; at += kLanes) {
        const __m512 odds =
            _mm512_maskz_mov_ps(firstLanes(visible - at), powerOfTwo(_mm512_load_ps(scores + at) - top));
        _mm512_store_ps(scores + at, odds);
        sum += odds;
    }
    return _mm512_reduce_add_ps(sum);
}

PARALENS_AVX512 void copyScaled(const float* from, long count, float factor, float* to) {
    long at = 0;
    for (; at + kLanes <= count; at += kLanes) {
        _mm512_storeu_ps(to + at, _mm512_loadu_ps(from + at) * factor);
    }
    if (at < count) {
        const __mmask16 lanes = firstLanes(count - at);
        _mm512_mask_storeu_ps(to + at, lanes, _mm512_maskz_loadu_ps(lanes, from + at) * factor);
    }
}

/// Swaps the rows and columns of a square of kLanes: four rounds of interleaving its halves.
PARALENS_AVX512 void transposeSquare(const float* from, long fromStride, long rows, long columns, float* to,
                                     long toStride) {
    const __m512i low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const __m512i high = _mm512_add_epi32(low, _mm512_set1_epi32(8));
    __m512 square[2][kLanes];
    for (long row = 0; row < kLanes; ++row) {
        square[0][row] = _mm512_maskz_loadu_ps(firstLanes(row < rows ? columns : 0), from + row * fromStride);
    }
    PARALENS_UNROLL
    for (int round = 0; round < 4; ++round) {
        const __m512* before = square[round % 2];
        PARALENS_UNROLL
        for (long row = 0; row < kLanes / 2; ++row) {
            square[1 - round % 2][2 * row] = _mm512_permutex2var_ps(before[row], low, before[row + 8]);
            square[1 - round % 2][2 * row + 1] = _mm512_permutex2var_ps(before[row], high, before[row + 8]);
        }
    }
    for (long row = 0; row < kLanes; ++row) {
        _mm512_store_ps(to + row * toStride, square[0][row]);
    }
}

/// A head's rows lie too far apart for the processor to fetch them by itself.
void fetch(const float* row, long count) {
    for (long at = 0; at < count; at += kLanes) {
        __builtin_prefetch(row + at);
    }
}

/// Zeros that start on a cache line, valid until the thread's next call.
float* alignedZeros(long count) {
    thread_local std::vector<float> memory;
    memory.assign(count + kLanes, 0);
    void* start = memory.data();
    std::size_t bytes = memory.size() * sizeof(float);
    return static_cast<float*>(std::align(64, count * sizeof(float), start, bytes));
}

} // namespace

void attendHead(const Head& head) {
    const long length = wholeVectors(head.keyCount);
    const long width = wholeVectors(head.width);
    float* keys = alignedZeros(2 * length * width + kTileRows * (length + 2 * width));
    float* values = keys + length * width;
    float* scores = values + length * width;
    float* queries = scores + kTileRows * length;
    float* mixed = queries + kTileRows * width;
    for (long key = 0; key < head.keyCount; key += kLanes) {
        for (long at = 0; at < head.width; at += kLanes) {
            transposeSquare(head.keys + key * head.keyStride + at, head.keyStride, head.keyCount - key,
                            head.width - at, keys + at * length + key, length);
        }
    }
    for (long key = 0; key < head.keyCount; ++key) {
        fetch(head.values + (key + 8) * head.keyStride, head.width);
        copyScaled(head.values + key * head.keyStride, head.width, 1, values + key * width);
    }

    const float scale = kLog2OfE / std::sqrt(static_cast<float>(head.width));
    for (long first = 0; first < head.queryCount; first += kTileRows) {
        const long rows = std::min<long>(kTileRows, head.queryCount - first);
        for (long row = 0; row < rows; ++row) {
            copyScaled(head.queries + (first + row) * head.queryStride, head.width, scale,
                       queries + row * width);
        }
        for (long row = first; row < first + kTileRows; ++row) {
            fetch(head.queries + (row + kTileRows) * head.queryStride, head.width);
            fetch(head.outputs + row * head.outputStride, head.width);
        }
        multiplyFloats({queries, width, head.width, keys, scores, length});
        std::array<float, kTileRows> sums{};
        for (long row = 0; row < rows; ++row) {
            const long visible = head.causal ? std::min(head.keyCount, first + row + 1) : head.keyCount;
            sums[row] = oddsInPlace(scores + row * length, visible, length);
        }
        multiplyFloats({scores, length, head.keyCount, values, mixed, width});
        for (long row = 0; row < rows; ++row) {
            copyScaled(mixed + row * width, head.width, 1 / sums[row],
                       head.outputs + (first + row) * head.outputStride);
        }
    }
}

} // namespace paralens::cpu

#endif
