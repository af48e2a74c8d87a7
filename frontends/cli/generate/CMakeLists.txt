target_sources(whittle PRIVATE generate.c)
