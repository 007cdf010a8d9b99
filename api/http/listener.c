#include "api/http/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "api/base/clock.h"

enum { BACKLOG = 4096, BIND_TRIES = 10, BIND_RETRY_MS = 30 };

/* A server that has just been killed takes a moment to let go of the port. */
static bool bind_patiently(int socket, const struct addrinfo *address)
{
    for (int tries = 1; bind(socket, address->ai_addr, address->ai_addrlen) != 0; tries++) {
        if (errno != EADDRINUSE || tries == BIND_TRIES)
            return false;
        clock_sleep(BIND_RETRY_MS);
    }
    return true;
}

static void describe(struct listener *listener)
{
    struct sockaddr_storage address = {0};
    socklen_t size = sizeof address;
    char host[64] = "";
    char port[8] = "";
    getsockname(listener->socket, (struct sockaddr *)&address, &size);
    getnameinfo((struct sockaddr *)&address, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    snprintf(listener->url, sizeof listener->url,
             address.ss_family == AF_INET6 ? "http://[%s]:%s" : "http://%s:%s", host, port);
}

/* "localhost" has two addresses, and more clients try the IPv4 one. */
static const struct addrinfo *preferred(const struct addrinfo *addresses)
{
    for (const struct addrinfo *address = addresses; address; address = address->ai_next) {
        if (address->ai_family == AF_INET)
            return address;
    }
    return addresses;
}

enum error listener_open(struct listener *listener, const char *host, const char *port,
                         struct problem *problem)
{
    struct addrinfo *addresses;
    int lookup =
        getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &addresses);
    if (lookup != 0)
        return fail(problem, ERROR_INTERNAL, "cannot listen on %s: %s", host, gai_strerror(lookup));

    const struct addrinfo *address = preferred(addresses);
    int opened = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    bool listening = opened >= 0 &&
                     setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
                     bind_patiently(opened, address) && listen(opened, BACKLOG) == 0;
    int cause = errno;
    freeaddrinfo(addresses);
    if (!listening) {
        close(opened);
        return fail(problem, ERROR_INTERNAL,
                    "cannot listen on %s:%s: %s; BOTIFARRA_LISTEN chooses another address or port",
                    host, port, strerror(cause));
    }
    listener->socket = opened;
    describe(listener);
    return OK;
}
