find_package(Threads REQUIRED)

# As a user would: with the public headers, and one of the finished libraries.
foreach(suite expressions misuse ownership puz search stack)
  whittle_test(library_${suite} SOURCES test_${suite}.c LIBRARIES whittle::shared Threads::Threads)
  target_compile_definitions(library_${suite} PRIVATE _POSIX_C_SOURCE=200809L)
endforeach()
whittle_test(library_sudoku SOURCES promised.c test_sudoku.c LIBRARIES whittle::static)

# Before the archives are merged, the calls of the arena can be wrapped too.
whittle_test(library_memory SOURCES test_memory.c LIBRARIES whittle_api)
whittle_wrap_allocations(library_memory)

foreach(example queens schedule)
  add_executable(example_${example} ${PROJECT_SOURCE_DIR}/examples/library/${example}.c)
  target_link_libraries(example_${example} PRIVATE whittle::static)
endforeach()

whittle_python_test(library_built test_built
  STATIC=$<TARGET_FILE:whittle_static> SHARED=$<TARGET_FILE:whittle_shared>
  QUEENS=$<TARGET_FILE:example_queens> SCHEDULE=$<TARGET_FILE:example_schedule>)
