whittle_test(csp_constraints_test
  SOURCES check_propagation.c check_search.c constraints_test.c instance.c rules.c small_rules.c
          trial.c
  LIBRARIES whittle_csp)
whittle_test(csp_search_test SOURCES search_test.c LIBRARIES whittle_csp)
