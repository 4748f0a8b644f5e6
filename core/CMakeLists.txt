# One static library for each folder. Headers are included as "folder/file.h".
function(paralens_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*.h")
    if(NOT sources)
        return()
    endif()
    add_library(paralens_${name} STATIC ${sources})
    target_include_directories(paralens_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(paralens_${name} ${ARGN})
endfunction()

# Moves some of a library's files into a smaller one with fewer dependencies, for the front program to link.
function(paralens_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" OF "FILES;LINKS")
    list(TRANSFORM part_FILES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/${part_OF}/")
    get_target_property(rest paralens_${part_OF} SOURCES)
    list(REMOVE_ITEM rest ${part_FILES})
    set_target_properties(paralens_${part_OF} PROPERTIES SOURCES "${rest}")
    add_library(paralens_${name} STATIC ${part_FILES})
    target_link_libraries(paralens_${name} ${part_LINKS})
    target_link_libraries(paralens_${part_OF} PUBLIC paralens_${name})
endfunction()

paralens_library(domain PUBLIC Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
paralens_library(neural PUBLIC paralens_domain PRIVATE LibTorch::LibTorch nlohmann_json::nlohmann_json)
paralens_part(safetensors OF neural FILES safetensors.cpp
    LINKS PUBLIC paralens_domain PRIVATE nlohmann_json::nlohmann_json)
set_target_properties(paralens_neural PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# The kernels must include the intrinsics before LibTorch does, to silence false warnings in them.
file(GLOB kernels neural/cpu/avx512/*.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CUDA_COMPILER)
    add_library(paralens_cuda STATIC neural/cuda/launches.cu)
    target_include_directories(paralens_cuda PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(paralens_neural PRIVATE paralens_cuda)
    target_compile_definitions(paralens_neural PRIVATE PARALENS_CUDA_KERNELS)
endif()
paralens_library(models PUBLIC paralens_neural PRIVATE LibTorch::LibTorch nlohmann_json::nlohmann_json)

if(PARALENS_NEURAL_ONLY)
    return()
endif()

pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale)
pkg_check_modules(SentencePiece REQUIRED IMPORTED_TARGET sentencepiece)
pkg_check_modules(LinkGrammar REQUIRED IMPORTED_TARGET link-grammar)
pkg_check_modules(Archives REQUIRED IMPORTED_TARGET GLOBAL hdf5 libzip zlib)
find_package(SQLite3 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(WORDNET_LIBRARY wordnet REQUIRED)

paralens_library(files PUBLIC paralens_domain PRIVATE Qt6::Core)
paralens_library(tokenizers PUBLIC paralens_domain
    PRIVATE Qt6::Core PkgConfig::SentencePiece nlohmann_json::nlohmann_json)
paralens_library(media PUBLIC paralens_domain PRIVATE PkgConfig::FFmpeg)
paralens_library(formats PUBLIC paralens_review paralens_files
    PRIVATE paralens_safetensors Qt6::Core ${CSV_LIBRARY} nlohmann_json::nlohmann_json PkgConfig::Archives)
paralens_library(external PUBLIC paralens_files PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
paralens_library(reports PUBLIC paralens_metrics PRIVATE Qt6::Svg)
paralens_part(tables OF reports
    FILES csv_table.cpp json_table.cpp latex_table.cpp text_table.cpp detail/grid.cpp detail/phrases.cpp
          detail/table_grids.cpp
    LINKS PUBLIC paralens_metrics PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
paralens_library(metrics PUBLIC paralens_domain)
# Ranking and resampling are plain loops, which need the vectoriser.
target_compile_options(paralens_metrics PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O3 -fno-trapping-math>)
paralens_library(review PUBLIC paralens_domain)
paralens_library(store PUBLIC paralens_review PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json)
paralens_library(net PUBLIC paralens_files PRIVATE Qt6::Network paralens_resources nlohmann_json::nlohmann_json)
paralens_library(language PUBLIC paralens_domain
    PRIVATE Qt6::Core nlohmann_json::nlohmann_json paralens_resources PkgConfig::LinkGrammar ${WORDNET_LIBRARY})
paralens_library(workflows
    PUBLIC paralens_models paralens_language paralens_store paralens_net paralens_media paralens_metrics
           paralens_formats paralens_external paralens_reports
    PRIVATE paralens_tokenizers Qt6::Core nlohmann_json::nlohmann_json)
paralens_part(file_scoring OF workflows
    FILES score.cpp video_names.cpp import/dataset.cpp evaluation/matching.cpp
          evaluation/row_matcher.cpp evaluation/suspicions.cpp
    LINKS PUBLIC paralens_formats paralens_metrics PRIVATE Qt6::Core)
paralens_library(demo PUBLIC paralens_workflows PRIVATE Qt6::Core paralens_resources nlohmann_json::nlohmann_json)
