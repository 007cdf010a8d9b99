/* The listening socket. It is opened first, so a taken port stops the start before all else. */
#ifndef API_HTTP_LISTENER_H
#define API_HTTP_LISTENER_H

#include "api/base/error.h"

struct listener {
    int socket;
    char url[128]; /* with the port that it really has, for port 0 */
};

enum error listener_open(struct listener *listener, const char *host, const char *port,
                         struct problem *problem);

#endif
