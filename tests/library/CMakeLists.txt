find_package(Threads REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# As a user would: with the public headers, and one of the finished libraries.
foreach(suite expressions misuse puz search)
  whittle_test(library_${suite} SOURCES test_${suite}.c LIBRARIES whittle::shared Threads::Threads)
  target_compile_definitions(library_${suite} PRIVATE _POSIX_C_SOURCE=200809L)
endforeach()
whittle_test(library_sudoku SOURCES promised.c test_sudoku.c LIBRARIES whittle::static)

# Before the archives are merged, the calls of the arena can be wrapped too.
whittle_test(library_memory SOURCES test_memory.c LIBRARIES whittle_api)
whittle_wrap_allocations(library_memory)

add_test(NAME library_manual COMMAND ${Python3_EXECUTABLE} -B -m unittest test_manual
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(library_manual PROPERTIES ENVIRONMENT BUILD=${PROJECT_BINARY_DIR})

foreach(example queens schedule)
  add_executable(example_${example} ${PROJECT_SOURCE_DIR}/examples/library/${example}.c)
  target_link_libraries(example_${example} PRIVATE whittle::static)
endforeach()

add_test(NAME library_built COMMAND ${Python3_EXECUTABLE} -B -m unittest test_built
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set(environment
  STATIC=$<TARGET_FILE:whittle_static> SHARED=$<TARGET_FILE:whittle_shared>
  QUEENS=$<TARGET_FILE:example_queens> SCHEDULE=$<TARGET_FILE:example_schedule>
  SANITIZE=${WHITTLE_SANITIZE})
set_tests_properties(library_built PROPERTIES ENVIRONMENT "${environment}")
