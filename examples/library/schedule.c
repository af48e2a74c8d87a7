// The quickest way for two cooks with one oven to make a dinner.
//
//     cc schedule.c $(pkg-config --cflags --libs whittle) -o schedule && ./schedule
#include <inttypes.h>
#include <stdio.h>
#include <whittle/whittle.h>

enum { STUFF, ROAST, CARVE, PEEL, POTATOES, PASTRY, TART, TASKS };
enum { COOKS = 2, LONGEST_DAY = 600 };

static const char *const names[TASKS] = {"stuff",    "roast",  "carve", "peel",
                                         "potatoes", "pastry", "tart"};
static const int64_t minutes[TASKS] = {20, 90, 10, 15, 40, 25, 30};
static const int64_t cooks[TASKS] = {2, 0, 1, 1, 0, 1, 0};
static const int before[][2] = {{STUFF, ROAST}, {ROAST, CARVE}, {PEEL, POTATOES}, {PASTRY, TART}};

static void plan(WhittleModel *model, WhittleExpr *starts[TASKS]) {
    WhittleExpr *ends[TASKS];
    for (int task = 0; task < TASKS; task++) {
        starts[task] = whittle_variable(model, 0, LONGEST_DAY);
        ends[task] =
            whittle_op(model, starts[task], WHITTLE_ADD, whittle_constant(model, minutes[task]));
    }
    for (size_t i = 0; i < sizeof before / sizeof *before; i++)
        whittle_require(model,
                        whittle_op(model, ends[before[i][0]], WHITTLE_LE, starts[before[i][1]]));

    WhittleExpr *oven[] = {starts[ROAST], starts[POTATOES], starts[TART]};
    const int64_t baking[] = {minutes[ROAST], minutes[POTATOES], minutes[TART]};
    whittle_require(model, whittle_no_overlap(model, oven, baking, 3));
    whittle_require(model, whittle_cumulative(model, starts, minutes, cooks, TASKS, COOKS));
    whittle_minimize(model, whittle_max(model, ends, TASKS));
}

int main(void) {
    WhittleModel *model = whittle_model_new();
    WhittleExpr *starts[TASKS];
    plan(model, starts);

    WhittleResult *result = whittle_solve(model, NULL);
    WhittleStatus status = whittle_result_status(result);
    if (whittle_result_error(result))
        fprintf(stderr, "%s\n", whittle_result_message(result));
    if (status == WHITTLE_OPTIMAL || status == WHITTLE_FEASIBLE) {
        for (int task = 0; task < TASKS; task++) {
            int64_t start = whittle_value(result, starts[task]);
            printf("%-8s %3" PRId64 " to %3" PRId64 "\n", names[task], start,
                   start + minutes[task]);
        }
        printf("%s: %" PRId64 " minutes\n", whittle_status_name(status),
               whittle_result_objective(result));
    }
    whittle_result_free(result);
    whittle_model_free(model);
    return status != WHITTLE_OPTIMAL;
}
