/* Runs the features' chores when they are due, on threads of their own. */
#ifndef API_CLI_CHORES_H
#define API_CLI_CHORES_H

#include "api/http/request.h"

struct chores;

/* What the arguments point to must outlive it. */
struct chores *chores_start(const struct db_target *database, const struct services *services);

/*
 * Call about once a second. Each chore first runs at the first call, and never twice at once on one
 * node. Most are for the node that `leads`; as the lead changes hands, two may overlap.
 */
void chores_run_due(struct chores *chores, bool leads);

/* Waits for those under way, and frees it. NULL is ignored. */
void chores_stop(struct chores *chores);

#endif
