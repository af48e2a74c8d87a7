foreach(suite drawing memory)
  whittle_test(render_${suite} SOURCES test_${suite}.c
               LIBRARIES whittle_render grammar_test_support)
endforeach()
whittle_wrap_allocations(render_memory)
