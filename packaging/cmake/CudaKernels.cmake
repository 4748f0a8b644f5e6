# Our CUDA kernels are compiled wherever nvcc is found, with or without a GPU. Without them LibTorch does all the
# work. -DCMAKE_CUDA_COMPILER=NOTFOUND leaves them out.
include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
        set(CMAKE_CUDA_ARCHITECTURES all-major)
    endif()
    set(CMAKE_CUDA_STANDARD 17)
    enable_language(CUDA)
endif()
