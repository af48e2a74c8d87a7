whittle_test(generate_generator SOURCES test_generator.c LIBRARIES whittle_generate)
whittle_wrap_allocations(generate_generator)

whittle_python_test(generate_puzzles test_puzzles PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli)
