/*
 * The cheapest perfect matching of a graph, by Edmonds' primal-dual method with blossoms. Pairing
 * is such a problem: taking the best opponent for each in turn can leave two who have met.
 */
#ifndef ENGINE_TOURNAMENT_MATCHING_H
#define ENGINE_TOURNAMENT_MATCHING_H

#include "engine/tournament/workspace.h"

/* Its edges join vertices at most `reach` apart, and the last vertex to all. None is stored. */
struct graph {
    int count; /* even */
    int reach; /* at least 1 */
    /* For low < high. Never negative, and below 2^60, as the cheapest matching's total must be. */
    int64_t (*cost)(const void *context, int low, int high);
    const void *context;
};

/*
 * Gives each vertex its mate. It is cubic at worst, but nearly linear if most vertices have a later
 * one that costs nothing, and then it takes the nearest.
 */
void matching_cheapest(const struct graph *graph, struct workspace workspace, int *mates);

#endif
