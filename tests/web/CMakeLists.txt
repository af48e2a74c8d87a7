whittle_test(web_bridge SOURCES test_bridge.c LIBRARIES whittle_bridge)

get_target_property(page whittle_page PAGE_FILE)
whittle_python_test(web_play test_play PAGE=${page} PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli)

find_program(NODE node)
find_program(CHROMIUM NAMES $ENV{CHROMIUM} chromium)
if(page AND NODE AND CHROMIUM AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/playwright-core)
  add_test(NAME web_browser COMMAND ${NODE} browser/all.js
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(web_browser PROPERTIES
    ENVIRONMENT "WHITTLE=$<TARGET_FILE:whittle>;CHROMIUM=${CHROMIUM}" TIMEOUT ${hang_guard})
elseif(page)
  message(STATUS "The page's browser tests are left out: tests/run installs what they need")
endif()
