#include "engine/tournament/order.h"

#include "engine/rules/rng.h"

void order_by_keys(int *entrants, int count, const int64_t *keys, struct workspace workspace)
{
    if (count < 2)
        return;
    int half = count / 2;
    order_by_keys(entrants, half, keys, workspace);
    order_by_keys(entrants + half, count - half, keys, workspace);
    int *front = workspace_take(&workspace, half, sizeof *front);
    memcpy(front, entrants, half * sizeof *front);
    for (int taken = 0, back = half, to = 0; taken < half; to++) {
        bool from_back = back < count && keys[entrants[back]] > keys[front[taken]];
        entrants[to] = from_back ? entrants[back++] : front[taken++];
    }
}

int64_t order_lot(const struct tournament *tournament, int entrant)
{
    struct rng rng = {tournament->seed};
    rng.state = rng_next(&rng) + (uint64_t)entrant;
    return (int64_t)(rng_next(&rng) >> 1);
}

void order_for_draw(const struct tournament *tournament, int *entrants, int count,
                    struct workspace workspace)
{
    int64_t *keys = workspace_take(&workspace, tournament->entrant_count, sizeof *keys);
    for (int i = 0; i < count; i++)
        keys[entrants[i]] = order_lot(tournament, entrants[i]);
    order_by_keys(entrants, count, keys, workspace);
    for (int i = 0; i < count; i++) {
        int seed = tournament->entrants[entrants[i]].seed;
        keys[entrants[i]] = seed ? -seed : INT64_MIN;
    }
    order_by_keys(entrants, count, keys, workspace);
}
