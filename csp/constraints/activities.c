#include "csp/constraints/activities.h"

#include "csp/domain.h"

void *schedule_new(Csp *csp, const Kind *kind, size_t size, const Activity *activities, int count,
                   int capacity) {
    Activity *kept = allocate(csp, count, sizeof *kept);
    Schedule *schedule = constraint_new(csp, kind, size, NULL, count);
    if (!schedule)
        return NULL;
    for (int i = 0; i < count; i++) {
        if (activities[i].duration <= 0 || activities[i].demand <= 0)
            continue;
        csp->info.items[activities[i].start.var].is_start = true;
        schedule->base.vars[schedule->count] = activities[i].start.var;
        kept[schedule->count++] = activities[i];
    }
    schedule->base.count = schedule->count;
    schedule->activities = kept;
    schedule->capacity = capacity;
    return schedule;
}

bool schedule_holds(const Csp *csp, const Constraint *constraint) {
    const Schedule *schedule = (const Schedule *)constraint;
    for (int i = 0; i < schedule->count; i++) {
        int64_t now = view_min(csp, schedule->activities[i].start);
        int64_t load = 0;
        for (int j = 0; j < schedule->count; j++) {
            const Activity *other = &schedule->activities[j];
            int64_t start = view_min(csp, other->start);
            load += start <= now && now < start + other->duration ? other->demand : 0;
        }
        if (load > schedule->capacity)
            return false;
    }
    return true;
}
