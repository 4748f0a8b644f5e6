#pragma once

#include <cstdlib>

namespace paralens {

/// By default an idle thread of LibTorch spins for milliseconds, which makes the networks many times slower
/// whenever something else wants a core. OpenMP reads this as it loads, so it holds only after an exec.
/// False if the environment has its own choice.
inline bool shortenSpinning() {
    if (std::getenv("OMP_WAIT_POLICY") != nullptr || std::getenv("GOMP_SPINCOUNT") != nullptr) {
        return false;
    }
    return setenv("GOMP_SPINCOUNT", "10000", 0) == 0;
}

} // namespace paralens
