/* Running PostgreSQL's own programs for the private cluster; private to this folder. */
#ifndef API_DB_LOCAL_PROGRAMS_H
#define API_DB_LOCAL_PROGRAMS_H

#include <stdbool.h>
#include <sys/types.h>

#include "api/base/arena.h"
#include "api/base/error.h"

struct programs {
    const char *folder; /* of initdb and postgres */
    int major;
    bool end_with_us; /* however we end; otherwise they outlive us */
    /* They refuse to run as root, so root runs them as this user. */
    const char *user;
    uid_t uid;
    gid_t gid;
};

/* Finds those of one major version, or with 0 the newest. False if there are none. */
bool programs_find(struct programs *programs, int major, struct arena *arena);

/* `owner` is whom root should run them as; for root itself, PostgreSQL's own user is chosen. */
enum error programs_choose_user(struct programs *programs, uid_t owner, struct arena *arena,
                                struct problem *problem);

/* Whether their user can get to a folder. */
bool programs_can_reach(const struct programs *programs, const char *path);

/*
 * Starts one in a session of its own, so that it gets none of our signals.
 * `arguments` starts with its name and ends with NULL. Returns its process id, or -1.
 */
pid_t programs_spawn(const struct programs *programs, const char *const *arguments,
                     const char *log_path);

#endif
