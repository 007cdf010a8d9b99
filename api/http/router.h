/* The routes, as the OpenAPI document declares them. Nothing else declares one. */
#ifndef API_HTTP_ROUTER_H
#define API_HTTP_ROUTER_H

#include "api/http/lanes.h"
#include "api/http/request.h"
#include "api/http/storage.h"
#include "api/schema/spec.h"

enum {
    DEFAULT_MAX_BODY_BYTES = 64 * 1024,
    /* What all the uploads in progress may hold between them. */
    MAX_UPLOAD_BYTES_HELD = 256 << 20,
};

enum security { SECURITY_NONE, SECURITY_OPTIONAL, SECURITY_REQUIRED, SECURITY_METRICS };

struct parameter {
    json_t *source;
    const char *name;
    enum { IN_PATH, IN_QUERY, IN_HEADER } place;
    const struct schema *schema;
};

struct route {
    const char *method;  /* in upper case */
    const char *pattern; /* such as /v1/tables/{id} */
    char **segments;
    size_t depth; /* how many */
    bool is_api;  /* under /v1. Any other route, such as a page's, ignores its query */
    enum error (*run)(struct request *request);
    enum security security;
    enum role role;  /* the least that may call it */
    bool for_people; /* it takes an access token */
    bool for_bots;   /* it takes a bot's token */
    bool during_ban; /* somebody who is banned may call it */
    const char *operation;
    enum lane lane;
    enum limit limit;
    int status; /* of success */
    struct parameter *parameters;
    size_t parameter_count;
    const struct schema *body_schema; /* NULL unless it takes JSON */
    bool takes_file;                  /* a body of any other type */
    size_t max_body_bytes;
    int body_seconds; /* for the whole request to arrive; 0 for the usual time */
    bool takes_idempotency_key;
    struct storage_rule storage;
};

struct router {
    struct arena arena;
    struct spec *spec;
    struct route *routes;
    size_t count;
};

/* Fails unless operations and handlers pair off, and every operation states its security. */
enum error router_init(struct router *router, const struct feature *const *features,
                       struct problem *problem);

void router_clear(struct router *router);

/*
 * Takes the empty segments out of a path, as slashes too many. Fails for one where the API has a
 * parameter: without it, a request about one item would be taken for one about them all.
 */
enum error router_drop_empty_segments(const struct router *router, char **path,
                                      struct problem *problem);

/* `path` is the decoded segments, and then NULL. A literal segment wins over a parameter. */
const struct route *router_find(const struct router *router, const char *method, char **path);

/* The methods that a path has, as an Allow header; NULL if it has none. */
const char *router_methods(const struct router *router, struct arena *arena, char **path);

#endif
