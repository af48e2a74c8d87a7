add_library(whittle_csp STATIC arena.c)
