add_library(flatzinc_test_support STATIC meanings.c random_program.c support.c)
target_link_libraries(flatzinc_test_support PUBLIC whittle_flatzinc PkgConfig::CMOCKA)

foreach(suite annotations builtins limits memory reading)
  whittle_test(flatzinc_${suite} SOURCES test_${suite}.c LIBRARIES flatzinc_test_support)
endforeach()
whittle_wrap_allocations(flatzinc_memory)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(suite command minizinc)
  add_test(NAME flatzinc_${suite} COMMAND ${Python3_EXECUTABLE} -B -m unittest test_${suite}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(flatzinc_${suite} PROPERTIES ENVIRONMENT
                       "WHITTLE_BUILD=${PROJECT_BINARY_DIR};CMAKE_COMMAND=${CMAKE_COMMAND}")
endforeach()
