/* One server to a database: two would keep taking each other's tables. */
#ifndef API_DB_NODE_H
#define API_DB_NODE_H

#include "api/db/db.h"

/*
 * Marks the database as ours for as long as the work's connection lasts; call it again from time
 * to time, in case that was lost. It catches a mistake and fences nothing: epochs do that.
 */
enum error node_claim(struct work *work, int patience_ms);

#endif
