/* The private PostgreSQL cluster that the server runs when it is given no database. */
#ifndef API_DB_CLUSTER_H
#define API_DB_CLUSTER_H

#include <stdbool.h>

#include "api/base/arena.h"
#include "api/base/error.h"

struct cluster;

struct cluster_options {
    bool borrowed;  /* it stops even if we are killed */
    bool restoring; /* a new one may take the place of one that is gone */
};

/*
 * Locks the data directory, creates the cluster if there never was one, and starts it, or adopts
 * the one that a killed server left running. NULL on failure.
 */
struct cluster *cluster_start(const char *data_dir, struct cluster_options options,
                              struct problem *problem);

/* Whether it was made for a restore, in place of one that was gone. That restore may have failed.
 */
bool cluster_was_replaced(const struct cluster *cluster);

enum error cluster_check_exists(struct arena *arena, const char *data_dir, struct problem *problem);

const char *cluster_url(const struct cluster *cluster);

/* The URL of the cluster in a data directory, if somebody is running it; otherwise NULL. */
const char *cluster_find_running(struct arena *arena, const char *data_dir);

/* Call about once a second: starts it again if it has died, bounds its log, watches its disk. */
void cluster_supervise(struct cluster *cluster);

/* Shuts it down, unlocks the directory and frees it. NULL is ignored. */
void cluster_stop(struct cluster *cluster);

#endif
