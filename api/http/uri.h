/* A request's target, read from the raw text: libmicrohttpd's own decoding loses %00 and %2F. */
#ifndef API_HTTP_URI_H
#define API_HTTP_URI_H

#include "api/base/arena.h"
#include "api/base/error.h"

enum { MAX_URI_BYTES = 2048 };

struct uri {
    char **path;           /* the decoded segments, empty ones too, and then NULL */
    const char *raw_query; /* what follows the ?, or "" */
    json_t *query;         /* an object of strings, once it has been parsed */
};

/* All but the query, which only the API reads: a link to a page may have anything there. */
enum error uri_parse(struct uri *uri, const char *raw, struct arena *arena,
                     struct problem *problem);

enum error uri_parse_query(struct uri *uri, struct arena *arena, struct problem *problem);

#endif
