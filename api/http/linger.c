#include "api/http/linger.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LINGER_MS = 30000, READ_BYTES = 64 * 1024, READS_IN_A_TURN = 32 };

static bool has_room(const struct lingerers *lingerers, struct limit_key client)
{
    int own = 0;
    for (int i = 0; i < lingerers->count; i++)
        own += memcmp(&lingerers->all[i].client, &client, sizeof client) == 0;
    return lingerers->count < MAX_LINGERERS && own < MAX_LINGERERS_OF_A_CLIENT;
}

void lingerers_add(struct lingerers *lingerers, int socket, struct limit_key client, int64_t now)
{
    int copy = has_room(lingerers, client) ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy >= 0)
        lingerers->all[lingerers->count++] = (struct lingerer){copy, client, now + LINGER_MS};
}

/* False once the client has gone. */
static bool drop_what_came(int socket)
{
    char unused[READ_BYTES];
    for (int i = 0; i < READS_IN_A_TURN; i++) {
        ssize_t length = recv(socket, unused, sizeof unused, MSG_DONTWAIT | MSG_TRUNC);
        if (length <= 0)
            return length < 0 && errno == EAGAIN;
    }
    return true;
}

void lingerers_drain(struct lingerers *lingerers, int64_t now)
{
    for (int i = lingerers->count - 1; i >= 0; i--) {
        struct lingerer *lingerer = &lingerers->all[i];
        if (now < lingerer->until && drop_what_came(lingerer->socket))
            continue;
        close(lingerer->socket);
        *lingerer = lingerers->all[--lingerers->count];
    }
}
