/* The record of what staff have done. */
#ifndef API_CONDUCT_AUDIT_LOG_H
#define API_CONDUCT_AUDIT_LOG_H

#include "api/db/db.h"

/* In the work's transaction. Takes over the reference to `input`. */
enum error audit_log_add(struct work *work, const char *actor, const char *action, json_t *input);

#endif
