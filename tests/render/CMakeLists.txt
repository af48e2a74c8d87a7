foreach(suite drawing memory)
  whittle_test(render_${suite} SOURCES test_${suite}.c
               LIBRARIES whittle_render grammar_test_support)
endforeach()
target_link_options(render_memory PRIVATE "LINKER:--wrap=realloc,--wrap=arena_alloc")
