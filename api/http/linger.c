#include "api/http/linger.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LINGER_MS = 30000, READ_BYTES = 64 * 1024, READS_IN_A_TURN = 32 };

void lingerers_add(struct lingerers *lingerers, int socket, int64_t now)
{
    int copy = lingerers->count < MAX_LINGERERS ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : -1;
    if (copy >= 0)
        lingerers->all[lingerers->count++] = (struct lingerer){copy, now + LINGER_MS};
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
