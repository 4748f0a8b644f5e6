#pragma once

#include "neural/cpu/kernels.h"

#ifdef PARALENS_X86_KERNELS

// g++ 12 warns about the undefined vectors that its own intrinsics start from.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
#include <immintrin.h>
#pragma GCC diagnostic pop

#include <algorithm>

// On each function and not on the file, where it would reach inline functions that all processors run.
#define PARALENS_AVX512 [[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")]]
// Loops over a tile must unroll, or its sums do not stay in registers.
#define PARALENS_UNROLL _Pragma("GCC unroll 8")

namespace paralens::cpu {

constexpr long kLanes = 16;
constexpr int kBlockVectors = kBlock / kLanes;
/// Six rows of four vectors leave 8 of the 32 registers for operands.
constexpr int kTileRows = 6;
constexpr float kLog2OfE = 1.44269504F;

inline __mmask16 firstLanes(long count) {
    return static_cast<__mmask16>((1U << std::clamp(count, 0L, kLanes)) - 1);
}

/// Within 4e-6 of the true value, relatively. It stops short of subnormal numbers, which are slow.
PARALENS_AVX512 inline __m512 powerOfTwo(__m512 exponent) {
    const __m512 bounded = _mm512_max_ps(_mm512_set1_ps(-80), exponent);
    const __m512 whole = _mm512_roundscale_ps(bounded, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
    const __m512 rest = bounded - whole;
    __m512 series = _mm512_set1_ps(1.33335581e-3F);
    PARALENS_UNROLL
    for (const float term : {9.61812911e-3F, 5.55041087e-2F, 0.240226507F, 0.693147181F, 1.0F}) {
        series = _mm512_fmadd_ps(series, rest, _mm512_set1_ps(term));
    }
    return _mm512_scalef_ps(series, whole);
}

} // namespace paralens::cpu

#endif
