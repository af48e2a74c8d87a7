cmake_minimum_required(VERSION 3.18)
project(whittle VERSION 0.1.0 LANGUAGES C)

option(WHITTLE_TESTS "Build the tests (needs cmocka)" OFF)
option(WHITTLE_WERROR "Treat compiler warnings as errors" OFF)
set(WHITTLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Every include is spelt from the root, so its direction shows: "csp/model.h".
include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes)
if(WHITTLE_WERROR)
  add_compile_options(-Werror)
endif()
if(WHITTLE_SANITIZE)
  add_compile_options(-fsanitize=${WHITTLE_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${WHITTLE_SANITIZE})
endif()
# Counting bits is the inner loop of MRV. x86-64 processors have had the instruction since 2008.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  add_compile_options(-mpopcnt)
endif()
# The kernel's inner loop runs through several files.
include(CheckIPOSupported)
check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)

add_subdirectory(csp)
add_subdirectory(grammar)
add_subdirectory(frontends/sudoku)
add_subdirectory(frontends/formats)
add_subdirectory(frontends/diagnose)
add_subdirectory(frontends/cli)

if(WHITTLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
