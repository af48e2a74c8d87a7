whittle_test(sudoku_classic SOURCES test_classic.c grids.c LIBRARIES whittle_sudoku)
whittle_test(sudoku_restarts SOURCES test_restarts.c grids.c LIBRARIES whittle_sudoku)
whittle_test(sudoku_against_kernel SOURCES test_against_kernel.c grids.c
             LIBRARIES whittle_sudoku whittle_grammar)
