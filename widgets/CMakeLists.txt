find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(paralens_widgets STATIC ${sources})
set_target_properties(paralens_widgets PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 12)
target_include_directories(paralens_widgets PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(paralens_widgets
    PUBLIC paralens_demo Qt6::Widgets
    PRIVATE paralens_resources QCustomPlotQt6 Qt6::PrintSupport)

set(translations "${PROJECT_SOURCE_DIR}/translations")
qt_add_translations(paralens_widgets TS_FILES "${translations}/paralens_en.ts" "${translations}/paralens_zh_CN.ts")
qt_add_resources(paralens_widgets core_messages PREFIX /i18n BASE "${translations}"
    FILES "${translations}/core_zh_CN.json")
