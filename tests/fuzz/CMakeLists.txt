add_library(paralens_fuzz_readers STATIC readers.cpp readers.h)
target_include_directories(paralens_fuzz_readers PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(paralens_fuzz_readers
    PUBLIC paralens_demo Qt6::Core PRIVATE paralens_tokenizers nlohmann_json::nlohmann_json)

# Compiled in every build, so that it is checked like all other code.
add_library(paralens_fuzzer OBJECT fuzzer.cpp)
target_link_libraries(paralens_fuzzer PUBLIC paralens_fuzz_readers)

if(PARALENS_SANITIZER MATCHES address)
    foreach(library domain formats safetensors tokenizers language external net review reports tables demo workflows)
        target_compile_options(paralens_${library} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_executable(paralens-fuzz $<TARGET_OBJECTS:paralens_fuzzer>)
    target_link_libraries(paralens-fuzz PRIVATE paralens_fuzz_readers)
    target_link_options(paralens-fuzz PRIVATE -fsanitize=fuzzer)
endif()
