// Which seeds a random test tries.
#ifndef TESTS_SUPPORT_SEEDS_H
#define TESTS_SUPPORT_SEEDS_H

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    long first, last;
} Seeds;

// 1 to `usual`, unless WHITTLE_SEEDS gives a count, such as 90000, or a range, such as 65-65.
static inline Seeds seeds_to_try(long usual) {
    const char *setting = getenv("WHITTLE_SEEDS");
    if (!setting)
        return (Seeds){1, usual};
    char *rest;
    Seeds seeds = {1, strtol(setting, &rest, 10)};
    if (*rest == '-')
        seeds = (Seeds){seeds.last, strtol(rest + 1, &rest, 10)};
    if (*rest || seeds.first < 1 || seeds.last < seeds.first) {
        fprintf(stderr, "WHITTLE_SEEDS is '%s', not a count or a range such as 1-900\n", setting);
        exit(EXIT_FAILURE);
    }
    return seeds;
}

#endif
