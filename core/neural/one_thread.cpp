#include "neural/one_thread.h"

#include "neural/compute.h"

#include <ATen/Parallel.h>

#include <dlfcn.h>

namespace paralens {
namespace {

/// at::set_num_threads would also hold for every thread that starts later. OpenMP comes with LibTorch.
void setOwnTeamSize(int threads) {
    static const auto set = reinterpret_cast<void (*)(int)>(dlsym(RTLD_DEFAULT, "omp_set_num_threads"));
    if (set != nullptr) {
        set(threads);
    }
}

} // namespace

OneThread::OneThread() : m_before(at::get_num_threads()) {
    threadBudget(); // which must not be first asked from here on
    setOwnTeamSize(1);
}

OneThread::~OneThread() {
    setOwnTeamSize(m_before);
}

} // namespace paralens
