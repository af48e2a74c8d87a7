target_sources(whittle PRIVATE compare.c render.c searching.c watch.c)
target_link_libraries(whittle PRIVATE whittle_render whittle_explain)
