#include "api/cli/descriptors.h"

#include <stdint.h>
#include <sys/resource.h>

/* The server's own are for the database, mail, the other nodes and lingering sockets. */
enum { OWN = 192, LEAST_SURPLUS = 64, CONNECTIONS_TO_A_SURPLUS = 8 };

/* No further than is needed: libwebsockets sizes its tables by it, so a higher one costs memory. */
static int64_t set_limit(int64_t wanted)
{
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return (int64_t)limit.rlim_cur;
}

static int scale(int count, int64_t available, int64_t wanted)
{
    if (available >= wanted)
        return count;
    int scaled = (int)(count * available / wanted);
    return scaled > 1 ? scaled : 1;
}

struct descriptors descriptors_reserve(int sockets, int connections)
{
    int surplus = LEAST_SURPLUS + connections / CONNECTIONS_TO_A_SURPLUS;
    int64_t wanted = (int64_t)sockets + connections + surplus;
    int64_t available = set_limit(wanted + OWN) - OWN;
    return (struct descriptors){
        .sockets = scale(sockets, available, wanted),
        .connections = scale(connections, available, wanted),
        .surplus = scale(surplus, available, wanted),
    };
}
