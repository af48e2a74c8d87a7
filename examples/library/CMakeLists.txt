# A project of its own, which uses an installed whittle: cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.18)
project(whittle_examples LANGUAGES C)

find_package(whittle 0.1 REQUIRED)

add_executable(queens queens.c)
target_link_libraries(queens PRIVATE whittle::shared)

add_executable(schedule schedule.c)
target_link_libraries(schedule PRIVATE whittle::static)
