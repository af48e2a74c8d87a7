find_package(Python3 REQUIRED COMPONENTS Interpreter)

foreach(suite check convert documents examples output process solve streams terminal usage)
  add_test(NAME cli_${suite} COMMAND ${Python3_EXECUTABLE} -B -m unittest test_${suite}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(cli_${suite} PROPERTIES ENVIRONMENT "WHITTLE=$<TARGET_FILE:whittle>")
endforeach()
