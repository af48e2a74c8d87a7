add_library(whittle_diagnose STATIC
  candidates.c conflict.c diagnosis.c enumerate.c given.c inquiry.c redundant.c status.c)
target_link_libraries(whittle_diagnose PUBLIC whittle_grammar whittle_sudoku)
