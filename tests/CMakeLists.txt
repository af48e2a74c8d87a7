find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# Optimising at link time is slow, and hides calls from the tests that wrap malloc.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-fno-lto)
  add_link_options(-fno-lto)
endif()

# whittle_test(NAME SOURCES file... LIBRARIES target...): one cmocka suite.
function(whittle_test name)
  cmake_parse_arguments(SUITE "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${SUITE_SOURCES})
  target_link_libraries(${name} PRIVATE ${SUITE_LIBRARIES} PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

# Sends a suite's allocations through its own wrappers, such as those of support/failing_memory.h.
function(whittle_wrap_allocations name)
  target_link_libraries(${name} PRIVATE whittle_csp)
  target_link_options(${name} PRIVATE
    "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=arena_alloc,--wrap=arena_copy")
endfunction()

add_subdirectory(csp)
add_subdirectory(grammar)
add_subdirectory(sudoku)
add_subdirectory(formats)
add_subdirectory(diagnose)
add_subdirectory(cli)
add_subdirectory(techniques)
add_subdirectory(explain)
add_subdirectory(generate)
add_subdirectory(render)
add_subdirectory(web)
add_subdirectory(flatzinc)
add_subdirectory(library)
add_subdirectory(interview)
