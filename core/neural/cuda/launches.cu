#include "neural/cuda/launches.h"

#include <cuda_bf16.h>

namespace paralens::cuda {
namespace {

constexpr int kWarp = 32;
constexpr int kThreads = 256;

__device__ float sumOverWarp(float value) {
    for (int distance = kWarp / 2; distance > 0; distance /= 2) {
        value += __shfl_xor_sync(0xFFFFFFFF, value, distance);
    }
    return value;
}

__device__ long threadNumber() {
    return static_cast<long>(blockIdx.x) * kThreads + threadIdx.x;
}

/// A warp to a row. Each thread reads back only what it wrote itself.
__global__ void addAndNorm(AddAndNorm work) {
    const long row = threadNumber() / kWarp;
    if (row >= work.rows) {
        return;
    }
    const int lane = threadIdx.x % kWarp;
    const long start = row * work.width;
    const auto* change = static_cast<const __nv_bfloat16*>(work.change) + start;
    float* stream = work.stream + start;
    float sum = 0;
    for (int column = lane; column < work.width; column += kWarp) {
        sum += stream[column] = work.hidden[start + column] + __bfloat162float(change[column]);
    }
    const float mean = sumOverWarp(sum) / work.width;
    float squares = 0;
    for (int column = lane; column < work.width; column += kWarp) {
        squares += (stream[column] - mean) * (stream[column] - mean);
    }
    const float scale = rsqrtf(sumOverWarp(squares) / work.width + work.epsilon);
    for (int column = lane; column < work.width; column += kWarp) {
        const float normed = (stream[column] - mean) * scale * work.weight[column] + work.bias[column];
        static_cast<__nv_bfloat16*>(work.normed)[start + column] = __float2bfloat16(normed);
        if (work.normReplaces) {
            stream[column] = normed;
        }
    }
}

/// A thread to a value.
__global__ void cutPatches(CutPatches work) {
    const long index = threadNumber();
    if (index >= work.values) {
        return;
    }
    const int size = work.patchSize;
    const int across = work.side / size;
    const long picture = index / (across * across * size * size * 3);
    const int within = static_cast<int>(index % (across * across * size * size * 3));
    const int channel = within % 3;
    const int patch = within / (size * size * 3);
    const int x = patch % across * size + within / 3 % size;
    const int y = patch / across * size + within / (3 * size) % size;
    const float level = work.pixels[((picture * work.side + y) * work.side + x) * 3 + channel];
    static_cast<__nv_bfloat16*>(work.patches)[index] =
        __float2bfloat16(level * work.scale[channel] + work.shift[channel]);
}

template <class Work>
bool launchThreads(void (*kernel)(Work), const Work& work, long threads) {
    kernel<<<static_cast<unsigned>((threads + kThreads - 1) / kThreads), kThreads>>>(work);
    return cudaGetLastError() == cudaSuccess;
}

} // namespace

bool launch(const AddAndNorm& work) {
    return launchThreads(addAndNorm, work, work.rows * kWarp);
}

bool launch(const CutPatches& work) {
    return launchThreads(cutPatches, work, work.values);
}

} // namespace paralens::cuda
