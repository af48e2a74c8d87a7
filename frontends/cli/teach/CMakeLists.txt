target_sources(whittle PRIVATE explain.c grade.c)
