find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_test(NAME interview COMMAND ${Python3_EXECUTABLE} -B -m unittest test_interview
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(interview PROPERTIES ENVIRONMENT
  "WHITTLE=$<TARGET_FILE:whittle>;INTERVIEW=$<TARGET_FILE_DIR:interview_1_scan>")
