/* The end of every change to a championship. */
#ifndef API_FEATURES_TOURNAMENTS_COMMIT_H
#define API_FEATURES_TOURNAMENTS_COMMIT_H

#include "api/features/tournaments/change.h"

/*
 * Has the engine check what was written, brings the online tables into line with it, stores the log
 * and all that is derived, commits, and only then tells. It leaves the championship as committed.
 */
enum error change_commit(struct change *change);

/* Wakes whoever waits for the championship, on every node, and any tables that are due. */
void change_announce(const struct change *change);

#endif
