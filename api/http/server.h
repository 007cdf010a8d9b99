/* The HTTP server: it owns the port, and hands WebSocket connections on. */
#ifndef API_HTTP_SERVER_H
#define API_HTTP_SERVER_H

#include "api/http/request.h"
#include "api/http/upgrade.h"

struct http_options {
    const struct feature *const *features; /* ends with NULL */
    const char *const *cors_origins;       /* ends with NULL; "*" is any */
    const struct networks *trusted_proxies;
    const struct db_target *database;
    struct services services;
    int max_connections;
    int surplus_connections; /* beyond those, which are accepted so that they can be told why not */
    const char *metrics_token; /* or NULL */

    /* Both are called from the server's threads. `adopt` owns the socket if it succeeds. */
    void (*publish)(void *bus, const struct notice *notice);
    void *bus;
    enum error (*adopt)(void *gateway, const struct upgrade *upgrade, struct problem *problem);
    void *gateway;
};

struct http;

/*
 * Serves on a listening socket, which it takes over. What the options point to must outlive it.
 * NULL on failure, such as an operation of the spec that has no handler.
 */
struct http *http_start(const struct http_options *options, int listener, struct problem *problem);

/* Answers the requests that it has begun, closes every connection, and frees it. */
void http_stop(struct http *http);

#endif
