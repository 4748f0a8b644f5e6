#include "neural/cpu/kernels.h"

#ifndef PARALENS_X86_KERNELS

#include <cstdlib>

// For the linker alone: chooseCompute refuses int8 where the kernels are not built.
namespace paralens::cpu {

float quantiseRow(const float*, long, float*, std::uint8_t*) {
    std::abort();
}
void packOutput(const std::uint8_t*, float, long, const Panel&, long) {
    std::abort();
}
void multiplyPanel(const Product&, const Panel&) {
    std::abort();
}
void attendHead(const Head&) {
    std::abort();
}

} // namespace paralens::cpu

#endif
