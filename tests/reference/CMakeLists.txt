add_library(paralens_reference STATIC benchmark.cpp inputs.cpp parity.cpp toy_models.cpp toy_task.cpp)
target_include_directories(paralens_reference PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(paralens_reference PUBLIC paralens_models nlohmann_json::nlohmann_json)
target_compile_definitions(paralens_reference PRIVATE PARALENS_REFERENCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

add_executable(paralens-parity main.cpp)
target_link_libraries(paralens-parity PRIVATE paralens_reference)
