/* Which names are allowed, and which count as the same name. */
#ifndef API_AUTH_USERNAMES_H
#define API_AUTH_USERNAMES_H

#include "api/base/arena.h"
#include "api/base/error.h"

/* The name as it will be shown: composed, and with its spaces tidied. NULL if it is refused. */
const char *username_clean(struct arena *arena, const char *typed, struct problem *problem);

/* Equal for two names that are the same name. Stored, so a change to it needs a migration. */
const char *username_key(struct arena *arena, const char *typed);

/* What a login is looked up by: an e-mail address as it is stored, or else the name's key. */
const char *username_login_key(struct arena *arena, const char *typed);

#endif
