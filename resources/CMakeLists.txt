add_library(paralens_resources STATIC resources.cpp resources.h)
target_include_directories(paralens_resources PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(paralens_resources PUBLIC Qt6::Core)

file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
    models.json prompts/* words/* icons/* themes/* report/*  sample/CREDITS.txt)
qt_add_resources(paralens_resources files PREFIX / FILES ${files})
