add_library(techniques_test_support STATIC boards.c)
target_link_libraries(techniques_test_support PUBLIC whittle_techniques PkgConfig::CMOCKA)

foreach(suite patterns position ratings soundness)
  whittle_test(techniques_${suite} SOURCES test_${suite}.c LIBRARIES techniques_test_support)
endforeach()
whittle_wrap_allocations(techniques_position)
