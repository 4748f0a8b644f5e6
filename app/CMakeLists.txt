find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(paralens ${sources})
set_target_properties(paralens PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(paralens PRIVATE PARALENS_VERSION="${PROJECT_VERSION}")
target_link_libraries(paralens PRIVATE paralens_widgets paralens_resources CLI11::CLI11 nlohmann_json::nlohmann_json)
