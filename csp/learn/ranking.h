// Atoms by activity (VSIDS): each conflict raises those that took part, and older conflicts fade.
#ifndef CSP_LEARN_RANKING_H
#define CSP_LEARN_RANKING_H

#include "csp/vector.h"

typedef struct {
    float activity;
    int atom;
} Ranked;

typedef struct {
    float activity;
    int position; // in the heap, or -1
} Rank;

typedef struct {
    VECTOR(Ranked) heap; // the most active first; it has room for every atom
    VECTOR(Rank) ranks;
    float increment;
} Ranking;

// Makes room for one more atom, outside the heap. False if memory runs out.
bool ranking_add(Ranking *ranking);
void ranking_free(Ranking *ranking);

void ranking_push(Ranking *ranking, int atom);

static inline void ranking_insert(Ranking *ranking, int atom) {
    if (ranking->ranks.items[atom].position < 0)
        ranking_push(ranking, atom);
}

// Takes out the most active atom. -1 if there is none.
int ranking_pop(Ranking *ranking);

void ranking_bump(Ranking *ranking, int atom);
void ranking_decay(Ranking *ranking, float decay);
void ranking_forget(Ranking *ranking, int atom);

#endif
