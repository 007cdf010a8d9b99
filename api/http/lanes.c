#include "api/http/lanes.h"

#include <string.h>

#include "api/base/clock.h"
#include "api/base/thread.h"

enum { CHAT_REST_MS = 5 };

/* Long enough for one core to hash a hall's passwords, and within a client's usual 30 s. */
enum { PASSWORD_PATIENCE_MS = 25000 };

static const struct {
    const char *name;
    int threads;
    int capacity;
    bool gives_way;
} plans[LANE_UNKNOWN] = {
    [LANE_GENERAL] = {"general", 4, 4096, false},
    [LANE_ACCOUNT] = {"account", 1, 4096, false},
    [LANE_VIEWS] = {"views", 2, 4096, false},
    [LANE_TABLES] = {"tables", 4, 2048, false},
    [LANE_MATCHMAKING] = {"matchmaking", 1, 1024, false},
    [LANE_CHAT] = {"chat", 2, 1024, false},
    [LANE_PASSWORDS] = {"passwords", 2, 1024, true},
    [LANE_IMAGES] = {"images", 2, 128, true},
    [LANE_THUMBNAILS] = {"thumbnails", 2, 4096, true},
    [LANE_HINTS] = {"hints", 2, 128, true},
    [LANE_ADVICE] = {"advice", 1, 64, true},
    [LANE_DOWNLOADS] = {"downloads", 1, 4096, true},
    [LANE_TOURNAMENTS] = {"tournaments", 3, 16384, true},
    [LANE_IMMEDIATE] = {"immediate", 0, 0, false},
};

enum lane lane_named(const char *name)
{
    enum lane lane = LANE_GENERAL;
    while (name && lane < LANE_UNKNOWN && strcmp(plans[lane].name, name) != 0)
        lane++;
    return lane;
}

void lane_set_priority(enum lane lane)
{
    if (plans[lane].gives_way)
        thread_give_way();
}

/* A send's work is PostgreSQL's, which cannot be made to give way. So a flood of them is paced. */
void lane_rest(enum lane lane)
{
    if (lane == LANE_CHAT)
        clock_sleep(CHAT_REST_MS);
}

void lanes_start(struct lanes *lanes, const struct db_target *database, bool limit_shares)
{
    for (enum lane lane = LANE_GENERAL; lane < LANE_IMMEDIATE; lane++) {
        lanes->pools[lane] =
            workers_start(plans[lane].name, database, plans[lane].threads, plans[lane].capacity);
        if (limit_shares)
            workers_limit_shares(lanes->pools[lane]);
    }
    workers_set_patience(lanes->pools[LANE_PASSWORDS], PASSWORD_PATIENCE_MS);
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
