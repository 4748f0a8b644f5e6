# Compiled in every build, so that it is checked like all other code.
add_library(paralens_races OBJECT qt_hand_overs.cpp)
target_link_libraries(paralens_races PRIVATE Qt6::Core)
foreach(call
        POOL_START=_ZN11QThreadPool5startESt8functionIFvvEEi
        POOL_WAIT=_ZN11QThreadPool11waitForDoneEi
        POOL_END=_ZN11QThreadPoolD1Ev
        INVOKE=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)
    string(REPLACE "=" ";" parts ${call})
    list(POP_FRONT parts name symbol)
    target_compile_definitions(paralens_races PRIVATE ${name}="${symbol}")
    target_link_options(paralens_races INTERFACE LINKER:--wrap=${symbol})
endforeach()

if(PARALENS_SANITIZER STREQUAL thread)
    target_compile_options(paralens_races PRIVATE -fno-sanitize=all)
    target_link_libraries(paralens_test_support INTERFACE paralens_races $<TARGET_OBJECTS:paralens_races>)
endif()
