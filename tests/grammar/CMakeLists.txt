add_library(grammar_test_support STATIC faults.c support.c predicates.c random_program.c tree.c)
target_link_libraries(grammar_test_support PUBLIC whittle_grammar PkgConfig::CMOCKA)

foreach(suite errors library limits memory programs reference schedules statements typos)
  whittle_test(grammar_${suite} SOURCES test_${suite}.c LIBRARIES grammar_test_support)
endforeach()
target_link_options(grammar_memory PRIVATE
  "LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=arena_alloc,--wrap=arena_copy")
