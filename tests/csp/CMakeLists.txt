add_library(csp_test_models STATIC classics.c instance.c rules.c small_rules.c)
target_link_libraries(csp_test_models PUBLIC whittle_csp PkgConfig::CMOCKA)

whittle_test(csp_bits_test SOURCES bits_test.c LIBRARIES csp_test_models)
whittle_test(csp_constraints_test
  SOURCES check_observer.c check_propagation.c check_search.c check_sharing.c constraints_test.c
          trial.c
  LIBRARIES csp_test_models)
whittle_test(csp_search_test SOURCES search_test.c LIBRARIES csp_test_models)
whittle_test(csp_sums_test SOURCES sums_test.c LIBRARIES csp_test_models)
whittle_test(csp_memory_test SOURCES memory_test.c LIBRARIES csp_test_models)
whittle_wrap_allocations(csp_memory_test)
