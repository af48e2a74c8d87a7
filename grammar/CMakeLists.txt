add_library(whittle_grammar STATIC diagnostic.c)
target_link_libraries(whittle_grammar PUBLIC whittle_csp)
