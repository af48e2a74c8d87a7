find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB suites RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS test_*.py)
foreach(file ${suites})
  string(REGEX REPLACE "^test_(.*)\\.py$" "\\1" suite ${file})
  add_test(NAME cli_${suite} COMMAND ${Python3_EXECUTABLE} -B -m unittest test_${suite}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli_${suite} PROPERTIES
    ENVIRONMENT "WHITTLE=$<TARGET_FILE:whittle>;WHITTLE_SANITIZE=${WHITTLE_SANITIZE}")
endforeach()
