find_package(CLI11 REQUIRED)

set(common command.cpp report_output.cpp score_output.cpp terminal_progress.cpp)
add_library(paralens_command_line STATIC ${common})
target_include_directories(paralens_command_line PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(paralens_command_line
    PUBLIC paralens_file_scoring paralens_tables CLI11::CLI11 nlohmann_json::nlohmann_json)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
list(REMOVE_ITEM sources front.cpp ${common})
add_executable(paralens-full ${sources})
set_target_properties(paralens-full PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(paralens-full PRIVATE
    PARALENS_VERSION="${PROJECT_VERSION}" PARALENS_LINKS_CUDA=$<BOOL:${PARALENS_CUDA}>)
target_link_libraries(paralens-full PRIVATE paralens_command_line paralens_widgets paralens_resources)

add_executable(paralens front.cpp)
add_dependencies(paralens paralens-full)
target_compile_definitions(paralens PRIVATE PARALENS_FULL_PROGRAM="$<TARGET_FILE_NAME:paralens-full>")
target_link_libraries(paralens PRIVATE paralens_command_line)
