#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

/// Compiles a function a second time for processors with wider vectors. The results are the same to the bit.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define PARALENS_WIDE_VECTORS [[gnu::target_clones("avx2", "default")]]
#else
#define PARALENS_WIDE_VECTORS
#endif

namespace paralens {

/// Calls `work` with each index below `count`, on several threads, and throws what it throws.
template <class Work>
void inParallel(std::size_t count, const Work& work) {
    static const std::size_t kMostThreads = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    std::atomic<std::size_t> next = 0;
    const auto serve = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> others(std::clamp<std::size_t>(count, 1, kMostThreads) - 1);
    std::ranges::generate(others, [&] { return std::async(std::launch::async, serve); });
    serve();
    std::ranges::for_each(others, &std::future<void>::get);
}

} // namespace paralens
