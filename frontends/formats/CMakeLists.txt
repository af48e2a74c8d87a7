add_library(whittle_formats STATIC buffer.c)
target_link_libraries(whittle_formats PUBLIC whittle_grammar)
