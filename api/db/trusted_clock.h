/* Keeps the clock behind the SQL function trusted_now() running. migrations/functions/clock.sql has
 * the rules. */
#ifndef API_DB_TRUSTED_CLOCK_H
#define API_DB_TRUSTED_CLOCK_H

#include "api/db/db.h"

enum { TRUSTED_CLOCK_TICK_SECONDS = 5 };

/* Call at each tick, on one node and from one thread at a time. */
enum error trusted_clock_advance(struct work *work);

/* Likewise, on every node: logs and measures how far the wall clock is from it. */
enum error trusted_clock_report(struct work *work);

#endif
