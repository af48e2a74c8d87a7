add_library(whittle_explain STATIC names.c put.c)
target_link_libraries(whittle_explain PUBLIC whittle_diagnose whittle_formats)
