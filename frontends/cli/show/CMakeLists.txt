target_sources(whittle PRIVATE compare.c watch.c render.c)
