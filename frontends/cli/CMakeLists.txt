find_package(Threads REQUIRED)

add_executable(whittle
  answer.c arguments.c check.c classic_run.c complain.c console.c convert.c file.c help.c input.c
  job.c main.c options.c output.c pipeline.c progress.c rules.c solve.c stop.c worker.c
  print/board.c print/findings.c print/json.c print/lattice.c print/line.c print/names.c
  print/report.c print/result.c print/schedule.c print/text.c print/variables.c)
target_compile_definitions(whittle PRIVATE _GNU_SOURCE WHITTLE_VERSION="${PROJECT_VERSION}")
target_link_libraries(whittle PRIVATE whittle_diagnose whittle_formats Threads::Threads)
set_target_properties(whittle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
