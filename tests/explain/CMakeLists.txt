add_library(explain_test_support STATIC audit.c)
target_link_libraries(explain_test_support PUBLIC whittle_explain grammar_test_support)

foreach(suite memory positions sentences)
  whittle_test(explain_${suite} SOURCES test_${suite}.c LIBRARIES explain_test_support)
endforeach()
whittle_test(explain_soundness SOURCES test_soundness.c
             LIBRARIES explain_test_support whittle_generate)
whittle_test(explain_reasons SOURCES test_reasons.c LIBRARIES whittle_csp)
whittle_wrap_allocations(explain_memory)
