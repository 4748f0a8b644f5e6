#include "neural/cpu/parallel.h"

#include <c10/core/InferenceMode.h>
#include <torch/csrc/stable/c/shim.h>

#include <atomic>
#include <exception>

namespace paralens::cpu {

// at::parallel_for is a template that runs on one thread unless its caller is built with LibTorch's OpenMP.
void forEachRun(long count, long grain, const std::function<void(long, long)>& work) {
    struct Job {
        const std::function<void(long, long)>& work;
        bool inference = c10::InferenceMode::is_enabled();
        std::atomic_flag failed;
        std::exception_ptr error;
    } job{work};
    const auto run = [](std::int64_t first, std::int64_t end, void* context) {
        Job& shared = *static_cast<Job*>(context);
        try {
            const c10::InferenceMode mode(shared.inference);
            shared.work(first, end);
        } catch (...) {
            if (!shared.failed.test_and_set()) {
                shared.error = std::current_exception();
            }
        }
    };
    torch_parallel_for(0, count, grain, run, &job);
    if (job.error) {
        std::rethrow_exception(job.error);
    }
}

void forEachIndex(long count, const std::function<void(long)>& work) {
    std::atomic<long> next = 0;
    forEachRun(count, 1, [&](long /*first*/, long /*end*/) {
        for (long index = next++; index < count; index = next++) {
            work(index);
        }
    });
}

} // namespace paralens::cpu
