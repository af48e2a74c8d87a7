target_sources(whittle PRIVATE play.c)
