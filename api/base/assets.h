/* The files that the build puts inside the program. */
#ifndef API_BASE_ASSETS_H
#define API_BASE_ASSETS_H

#include <stddef.h>

struct asset {
    const char *name; /* such as "openapi.json" or "migrations/0001_accounts.sql" */
    const char *data; /* terminated */
    size_t length;
};

/* Ends with a NULL name. */
extern const struct asset assets[];

/* NULL if there is none. */
const struct asset *asset_find(const char *name);

#endif
