#include "api/http/lanes.h"

#include <string.h>

static const struct {
    const char *name;
    int threads;
    int capacity;
} plans[LANE_UNKNOWN] = {
    [LANE_GENERAL] = {"general", 4, 4096},    [LANE_VIEWS] = {"views", 2, 4096},
    [LANE_TABLES] = {"tables", 4, 2048},      [LANE_MATCHMAKING] = {"matchmaking", 1, 1024},
    [LANE_PASSWORDS] = {"passwords", 2, 128}, [LANE_IMMEDIATE] = {"immediate", 0, 0},
};

enum lane lane_named(const char *name)
{
    enum lane lane = LANE_GENERAL;
    while (name && lane < LANE_UNKNOWN && strcmp(plans[lane].name, name) != 0)
        lane++;
    return lane;
}

void lanes_start(struct lanes *lanes, const struct db_target *database)
{
    for (enum lane lane = LANE_GENERAL; lane < LANE_IMMEDIATE; lane++)
        lanes->pools[lane] =
            workers_start(plans[lane].name, database, plans[lane].threads, plans[lane].capacity);
}

void lanes_stop(struct lanes *lanes)
{
    for (enum lane lane = LANE_GENERAL; lane < LANE_IMMEDIATE; lane++)
        workers_stop(lanes->pools[lane]);
}

void lanes_free(struct lanes *lanes)
{
    for (enum lane lane = LANE_GENERAL; lane < LANE_IMMEDIATE; lane++)
        workers_free(lanes->pools[lane]);
}
