/* The record of what a user has agreed to. */
#ifndef API_AUTH_CONSENTS_H
#define API_AUTH_CONSENTS_H

#include "api/base/policy.h"
#include "api/db/db.h"

/* Records what has changed. `given` is a valid ConsentsGiven of the spec, or NULL. */
enum error consents_record(struct work *work, const struct policy *policy, const char *user,
                           const json_t *given);

#endif
