find_package(Threads REQUIRED)

add_executable(whittle
  answer.c arguments.c check.c classic_run.c complain.c console.c convert.c file.c help.c input.c
  job.c load.c main.c options.c output.c pipeline.c progress.c resources.c rules.c solve.c stop.c
  style.c team.c verbs.c worker.c)
target_compile_definitions(whittle PRIVATE _GNU_SOURCE WHITTLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(whittle PRIVATE whittle_diagnose whittle_formats Threads::Threads)
set_target_properties(whittle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(print)
add_subdirectory(teach)
add_subdirectory(generate)
add_subdirectory(show)
add_subdirectory(play)
