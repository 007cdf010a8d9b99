#include "api/base/readiness.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "api/base/log.h"

static bool send_to_manager(const char *path, const char *message)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    size_t length = strlen(path);
    if (length >= sizeof address.sun_path)
        return false;
    memcpy(address.sun_path, path, length + 1);
    if (*path == '@') /* an abstract name */
        address.sun_path[0] = '\0';

    int sender = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (sender < 0)
        return false;
    bool sent = sendto(sender, message, strlen(message), 0, (struct sockaddr *)&address,
                       (socklen_t)(offsetof(struct sockaddr_un, sun_path) + length)) >= 0;
    close(sender);
    return sent;
}

void readiness_announce(void)
{
    const char *path = getenv("NOTIFY_SOCKET");
    if (path && *path && !send_to_manager(path, "READY=1"))
        log_event(LOG_WARNING, "service_manager_unreachable", NULL);
}
