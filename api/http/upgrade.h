/* What the HTTP server hands to the gateway. */
#ifndef API_HTTP_UPGRADE_H
#define API_HTTP_UPGRADE_H

#include "api/base/address.h"

/* A connection whose client has asked to be a WebSocket, and has had no answer yet. */
struct upgrade {
    int socket;
    const char *key;           /* its Sec-WebSocket-Key */
    const char *authorization; /* or NULL */
    struct address client;
    const char *request_id;
};

#endif
