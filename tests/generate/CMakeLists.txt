whittle_test(generate_test SOURCES generate_test.c LIBRARIES whittle_generate)
whittle_wrap_allocations(generate_test)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME generate_puzzles COMMAND ${Python3_EXECUTABLE} -B -m unittest test_puzzles
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(generate_puzzles PROPERTIES
  ENVIRONMENT "WHITTLE=$<TARGET_FILE:whittle>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
