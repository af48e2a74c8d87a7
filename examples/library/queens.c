// N queens on a chessboard, none attacking another.
//
//     cc queens.c $(pkg-config --cflags --libs whittle) -o queens && ./queens 8
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <whittle/whittle.h>

enum { MOST_QUEENS = 64 };

// queens[row] is the column of that row's queen. Errors wait in the model until we look.
static void place_queens(WhittleModel *model, WhittleExpr **queens, size_t n) {
    WhittleExpr *rising[MOST_QUEENS];
    WhittleExpr *falling[MOST_QUEENS];
    for (size_t row = 0; row < n; row++) {
        WhittleExpr *offset = whittle_constant(model, (int64_t)row);
        queens[row] = whittle_variable(model, 0, (int64_t)n - 1);
        rising[row] = whittle_op(model, queens[row], WHITTLE_ADD, offset);
        falling[row] = whittle_op(model, queens[row], WHITTLE_SUB, offset);
    }
    whittle_require(model, whittle_distinct(model, queens, n));
    whittle_require(model, whittle_distinct(model, rising, n));
    whittle_require(model, whittle_distinct(model, falling, n));
}

static void print_board(WhittleResult *result, WhittleExpr **queens, size_t n) {
    for (size_t row = 0; row < n; row++) {
        for (int64_t column = 0; column < (int64_t)n; column++)
            printf(" %c", whittle_value(result, queens[row]) == column ? 'Q' : '.');
        printf("\n");
    }
}

int main(int argc, char **argv) {
    size_t n = argc > 1 ? strtoul(argv[1], NULL, 10) : 8;
    if (n < 1 || n > MOST_QUEENS) {
        fprintf(stderr, "usage: queens [N], with N from 1 to %d\n", MOST_QUEENS);
        return 2;
    }
    WhittleModel *model = whittle_model_new();
    WhittleExpr *queens[MOST_QUEENS];
    place_queens(model, queens, n);

    WhittleResult *first = whittle_solve(model, NULL);
    if (whittle_result_count(first) > 0)
        print_board(first, queens, n);

    // A large board has more solutions than anyone can count.
    WhittleOptions *options = whittle_options_new();
    whittle_set_solution_limit(options, 10000);
    WhittleResult *all = whittle_count(model, options);
    bool failed = whittle_result_error(first) || whittle_result_error(all);
    if (failed)
        fprintf(stderr, "%s\n", whittle_result_message(whittle_result_error(all) ? all : first));
    else
        printf("solutions: %s%" PRIu64 "\n", whittle_result_count_is_exact(all) ? "" : "at least ",
               whittle_result_count(all));

    whittle_result_free(all);
    whittle_result_free(first);
    whittle_options_free(options);
    whittle_model_free(model);
    return failed;
}
