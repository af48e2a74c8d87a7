find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# whittle_test(NAME SOURCES file... LIBRARIES target...): one cmocka suite.
function(whittle_test name)
  cmake_parse_arguments(SUITE "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name} ${SUITE_SOURCES})
  target_link_libraries(${name} PRIVATE ${SUITE_LIBRARIES} PkgConfig::CMOCKA)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(csp)
add_subdirectory(grammar)
add_subdirectory(sudoku)
add_subdirectory(formats)
add_subdirectory(diagnose)
add_subdirectory(cli)
