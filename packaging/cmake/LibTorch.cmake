# Defines LibTorch::LibTorch. find_package(Torch) is of no use here: with PyTorch's wheel it demands the
# CUDA toolkit even for a build that runs on the processor.
find_path(TORCH_INCLUDE_DIR ATen/ATen.h HINTS "${PARALENS_TORCH_DIR}/include" NO_CACHE)
if(NOT TORCH_INCLUDE_DIR)
    message(FATAL_ERROR "LibTorch was not found. Run packaging/run.sh, or set PARALENS_TORCH_DIR.")
endif()

add_library(LibTorch::LibTorch INTERFACE IMPORTED)
target_include_directories(LibTorch::LibTorch INTERFACE
    "${TORCH_INCLUDE_DIR}" "${TORCH_INCLUDE_DIR}/torch/csrc/api/include")

find_library(TORCH_CPU_LIBRARY torch_cpu HINTS "${PARALENS_TORCH_DIR}/lib" NO_CACHE REQUIRED)
find_library(TORCH_C10_LIBRARY c10 HINTS "${PARALENS_TORCH_DIR}/lib" NO_CACHE REQUIRED)
target_link_libraries(LibTorch::LibTorch INTERFACE "${TORCH_CPU_LIBRARY}" "${TORCH_C10_LIBRARY}")

if(PARALENS_CUDA)
    find_library(TORCH_CUDA_LIBRARY torch_cuda HINTS "${PARALENS_TORCH_DIR}/lib" NO_CACHE REQUIRED)
    # The backend registers itself on loading. No symbol of it is named, so the linker would drop it.
    target_link_libraries(LibTorch::LibTorch INTERFACE
        "-Wl,--push-state,--no-as-needed" "${TORCH_CUDA_LIBRARY}" "-Wl,--pop-state")
endif()
