add_library(flatzinc_test_support STATIC meanings.c random_program.c support.c)
target_link_libraries(flatzinc_test_support PUBLIC whittle_flatzinc PkgConfig::CMOCKA)

foreach(suite annotations builtins limits memory reading)
  whittle_test(flatzinc_${suite} SOURCES test_${suite}.c LIBRARIES flatzinc_test_support)
endforeach()
whittle_wrap_allocations(flatzinc_memory)

foreach(suite command minizinc)
  whittle_python_test(flatzinc_${suite} test_${suite}
                      WHITTLE_BUILD=${PROJECT_BINARY_DIR} CMAKE_COMMAND=${CMAKE_COMMAND})
endforeach()
