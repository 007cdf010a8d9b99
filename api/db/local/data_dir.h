/*
 * The folder of the private cluster; private to this folder. It holds `lock`, `postgres.log`,
 * `postgres/`, the cluster itself, and two empty files that remember its past: `has-database` and
 * `lost-database`.
 */
#ifndef API_DB_LOCAL_DATA_DIR_H
#define API_DB_LOCAL_DATA_DIR_H

#include "api/db/local/programs.h"

struct data_dir {
    const char *path; /* absolute */
    const char *cluster;
    const char *log;
    int lock;      /* held until it is closed or we die; -1 before it is taken */
    bool replaced; /* it once lost its cluster, and a restore made this one */
    struct programs programs;
};

/*
 * Makes the folder if need be, locks it, and creates the cluster in it unless there is one. Where
 * there has been one, only a caller that is `restoring` gets another.
 */
enum error data_dir_open(struct data_dir *dir, const char *path, bool restoring,
                         struct arena *arena, struct problem *problem);

/* Once PostgreSQL's log has grown large, keeps only its end. */
void data_dir_trim_log(const struct data_dir *dir);

/* Fails with what was being done, and the last complaint in PostgreSQL's log. */
enum error data_dir_blame_log(const struct data_dir *dir, const char *what,
                              struct problem *problem);

#endif
