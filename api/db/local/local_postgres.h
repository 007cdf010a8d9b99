/* The private PostgreSQL cluster that the server runs when it is given no database. */
#ifndef API_DB_LOCAL_LOCAL_POSTGRES_H
#define API_DB_LOCAL_LOCAL_POSTGRES_H

#include <stdbool.h>

#include "api/base/arena.h"
#include "api/base/error.h"

struct local_postgres;

struct local_postgres_options {
    bool borrowed;  /* it stops even if we are killed */
    bool restoring; /* a new one may take the place of one that is gone */
};

/*
 * Locks the data directory, creates the cluster if there never was one, and starts it, or adopts
 * the one that a killed server left running. NULL on failure.
 */
struct local_postgres *local_postgres_start(const char *data_dir,
                                            struct local_postgres_options options,
                                            struct problem *problem);

/* Whether it was made for a restore, in place of one that was gone. That restore may have failed.
 */
bool local_postgres_was_replaced(const struct local_postgres *local);

enum error local_postgres_check_exists(struct arena *arena, const char *data_dir,
                                       struct problem *problem);

const char *local_postgres_url(const struct local_postgres *local);

/* The URL of the cluster in a data directory, if somebody is running it; otherwise NULL. */
const char *local_postgres_find_running(struct arena *arena, const char *data_dir);

/* Call about once a second: starts it again if it has died, bounds its log, watches its disk. */
void local_postgres_supervise(struct local_postgres *local);

/* Shuts it down, unlocks the directory and frees it. NULL is ignored. */
void local_postgres_stop(struct local_postgres *local);

#endif
