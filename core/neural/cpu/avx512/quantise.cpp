#include "neural/cpu/avx512/vectors.h"

#include <cstring>

#ifdef PARALENS_X86_KERNELS

namespace paralens::cpu {
namespace {

/// a + b in the first lane of each pair, and a - b in the second.
PARALENS_AVX512 inline __m512 butterfly(__m512 own, __m512 partners, __mmask16 seconds) {
    return _mm512_fmadd_ps(own, _mm512_mask_blend_ps(seconds, _mm512_set1_ps(1), _mm512_set1_ps(-1)),
                           partners);
}

PARALENS_AVX512 inline __m512 hadamardOfLanes(__m512 x) {
    x = butterfly(x, _mm512_permute_ps(x, 0xB1), 0xAAAA);
    x = butterfly(x, _mm512_permute_ps(x, 0x4E), 0xCCCC);
    x = butterfly(x, _mm512_shuffle_f32x4(x, x, 0xB1), 0xF0F0);
    return butterfly(x, _mm512_shuffle_f32x4(x, x, 0x4E), 0xFF00);
}

PARALENS_AVX512 float quantiseRotated(const float* row, long width, float* scratch, std::uint8_t* bytes) {
    __m512 largest = _mm512_set1_ps(1e-20F);
    for (long first = 0; first < width; first += kBlock) {
        __m512 x[kBlockVectors];
        PARALENS_UNROLL
        for (int part = 0; part < kBlockVectors; ++part) {
            const long at = first + part * kLanes;
            __builtin_prefetch(row + at + 1024);
            x[part] = hadamardOfLanes(at + kLanes <= width
                                          ? _mm512_loadu_ps(row + at)
                                          : _mm512_maskz_loadu_ps(firstLanes(width - at), row + at));
        }
        const __m512 mixed[] = {(x[0] + x[1]) + (x[2] + x[3]), (x[0] - x[1]) + (x[2] - x[3]),
                                (x[0] + x[1]) - (x[2] + x[3]), (x[0] - x[1]) - (x[2] - x[3])};
        PARALENS_UNROLL
        for (int part = 0; part < kBlockVectors; ++part) {
            _mm512_storeu_ps(scratch + first + part * kLanes, mixed[part]);
            largest = _mm512_max_ps(largest, _mm512_abs_ps(mixed[part]));
        }
    }
    const float step = _mm512_reduce_max_ps(largest) / 127;
    const __m512 perStep = _mm512_set1_ps(1 / step);
    for (long at = 0; at < wholeBlocks(width); at += kLanes) {
        const __m512 level = _mm512_fmadd_ps(_mm512_loadu_ps(scratch + at), perStep, _mm512_set1_ps(128));
        _mm_storeu_epi8(bytes + at, _mm512_cvtepi32_epi8(_mm512_cvtps_epi32(level)));
    }
    return step;
}

PARALENS_AVX512 long sumOfBytes(const std::uint8_t* bytes, long depth) {
    __m512i sums = _mm512_setzero_si512();
    for (long at = 0; at < depth; at += kBlock) {
        sums += _mm512_sad_epu8(_mm512_loadu_si512(bytes + at), _mm512_setzero_si512());
    }
    return _mm512_reduce_add_epi64(sums);
}

} // namespace

float quantiseRow(const float* row, long width, float* scratch, std::uint8_t* bytes) {
    return quantiseRotated(row, width, scratch, bytes);
}

void packOutput(const std::uint8_t* bytes, float step, long depth, const Panel& panel, long output) {
    std::int8_t* place = panel.weights + output * 4;
    for (long at = 0; at < depth; at += 4) {
        std::uint32_t four = 0;
        std::memcpy(&four, bytes + at, 4);
        four ^= 0x80808080;
        std::memcpy(place + at * kBlock, &four, 4);
    }
    panel.offsets[output] = static_cast<std::int32_t>(-128 * (sumOfBytes(bytes, depth) - 128 * depth));
    // The Hadamard matrix times itself is kBlock times the identity.
    panel.steps[output] = step / kBlock;
}

} // namespace paralens::cpu

#endif
