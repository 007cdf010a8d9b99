#include "api/http/connections.h"

#include <netinet/tcp.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "api/base/clock.h"
#include "api/base/memory.h"
#include "api/base/metrics.h"
#include "api/base/thread.h"
#include "api/http/linger.h"

enum { SWEEP_MS = 500, DRAIN_MS = 10, KERNEL_TICK_MS = 20, LONGEST_PAUSE_MS = 30000 };

enum { MAX_UNSENT_BYTES = 32 * 1024 };

/* Idle is over a minute so that a proxy, which commonly keeps one for 60 s, closes first. */
static const int64_t allowed_ms[] = {
    [CONNECTION_IDLE] = 75000,
    [CONNECTION_RECEIVING] = 10000,
    [CONNECTION_WORKING] = INT64_MAX / 2,
    [CONNECTION_SENDING] = 30000,
};

struct tracked {
    int socket;
    _Atomic int64_t deadline;
    _Atomic int64_t idle_since; /* 0 unless it is idle */
    atomic_bool in_long_body;
    bool limits_unsent;
    struct problem *refusal; /* NULL unless it is one too many */
    enum limit cap;          /* of its address, that it counts against; or LIMIT_NONE */
    struct limit_key key;
    LIST_ENTRY(tracked) link;
};

struct connections {
    struct limiter *limiter;
    const struct networks *proxies;
    int vacancies; /* only the HTTP thread counts them */
    pthread_t sweeper;
    /* A socket is in the list only while it is open, so under the lock it is safe to shut down. */
    pthread_mutex_t lock;
    pthread_cond_t stop;
    bool stopping;
    LIST_HEAD(, tracked) list;
    struct lingerers lingerers;
};

/* libmicrohttpd says nothing until a request line is whole, but the kernel knows of its start. */
static void notice_request_line(struct tracked *tracked, int64_t now)
{
    int64_t deadline = tracked->deadline;
    int64_t idle_since = tracked->idle_since;
    int64_t sooner = now + allowed_ms[CONNECTION_RECEIVING];
    struct tcp_info info;
    socklen_t size = sizeof info;
    if (idle_since && sooner < deadline &&
        getsockopt(tracked->socket, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 &&
        now - info.tcpi_last_data_recv > idle_since + KERNEL_TICK_MS)
        atomic_compare_exchange_strong(&tracked->deadline, &deadline, sooner);
}

/*
 * libmicrohttpd misses a client's leaving if it comes together with the last bytes, and would hold
 * an abandoned upload until its deadline. This wakes it, and takes away nothing that has arrived.
 */
static void notice_departure(const struct tracked *tracked)
{
    struct tcp_info info;
    socklen_t size = sizeof info;
    if (tracked->in_long_body &&
        getsockopt(tracked->socket, IPPROTO_TCP, TCP_INFO, &info, &size) == 0 &&
        info.tcpi_state != TCP_ESTABLISHED)
        shutdown(tracked->socket, SHUT_RD);
}

static void cut_off_the_late(struct connections *connections, int64_t now)
{
    struct tracked *tracked;
    LIST_FOREACH (tracked, &connections->list, link) {
        notice_request_line(tracked, now);
        notice_departure(tracked);
        if (tracked->deadline < now)
            shutdown(tracked->socket, SHUT_RDWR);
    }
}

static void *sweep(void *context)
{
    struct connections *connections = context;
    int64_t next_sweep = 0;
    pthread_mutex_lock(&connections->lock);
    while (!connections->stopping) {
        int64_t now = clock_steady();
        if (now >= next_sweep) {
            cut_off_the_late(connections, now);
            next_sweep = now + SWEEP_MS;
        }
        lingerers_drain(&connections->lingerers, now);
        clock_wait(&connections->stop, &connections->lock,
                   connections->lingerers.count ? now + DRAIN_MS : next_sweep);
    }
    lingerers_drain(&connections->lingerers, INT64_MAX);
    pthread_mutex_unlock(&connections->lock);
    return NULL;
}

struct connections *connections_start(struct limiter *limiter, const struct networks *proxies,
                                      int max)
{
    struct connections *connections = must_alloc(sizeof *connections);
    connections->limiter = limiter;
    connections->proxies = proxies;
    connections->vacancies = max;
    limiter_fit(limiter, LIMIT_CONNECTIONS, max);
    metric_set(METRIC_HTTP_CONNECTIONS_MAX, max);
    pthread_mutex_init(&connections->lock, NULL);
    pthread_cond_init(&connections->stop, NULL);
    connections->sweeper = thread_start("deadlines", sweep, connections);
    return connections;
}

void connections_stop(struct connections *connections)
{
    pthread_mutex_lock(&connections->lock);
    connections->stopping = true;
    pthread_cond_signal(&connections->stop);
    pthread_mutex_unlock(&connections->lock);
    pthread_join(connections->sweeper, NULL);
    pthread_cond_destroy(&connections->stop);
    pthread_mutex_destroy(&connections->lock);
    free(connections);
}

static enum error hold(struct connections *connections, struct tracked *tracked, enum limit cap,
                       struct problem *problem)
{
    if (limiter_hold(connections->limiter, cap, tracked->key, problem))
        return problem->error;
    tracked->cap = cap;
    return OK;
}

/* A proxy carries everybody's connections, so it has no cap: its clients' requests have. */
static void admit(struct connections *connections, struct tracked *tracked, bool is_proxy)
{
    struct problem problem;
    if (connections->vacancies == 0) {
        fail(&problem, ERROR_BUSY, "the server has as many connections as it can hold");
    } else if (is_proxy || hold(connections, tracked, LIMIT_CONNECTIONS, &problem) == OK) {
        connections->vacancies--;
        metric_add(METRIC_HTTP_CONNECTIONS, 1);
        return;
    }
    tracked->refusal = must_alloc(sizeof problem);
    *tracked->refusal = problem;
    if (!is_proxy && hold(connections, tracked, LIMIT_SURPLUS_CONNECTIONS, &problem))
        shutdown(tracked->socket, SHUT_RDWR);
}

static struct tracked *track(struct connections *connections, struct MHD_Connection *connection)
{
    struct address peer = address_of_peer(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    struct tracked *tracked = must_alloc(sizeof *tracked);
    tracked->socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    tracked->deadline = clock_steady() + allowed_ms[CONNECTION_RECEIVING];
    tracked->key = limit_key_of_address(&peer);
    admit(connections, tracked, networks_contain(connections->proxies, &peer));
    pthread_mutex_lock(&connections->lock);
    LIST_INSERT_HEAD(&connections->list, tracked, link);
    pthread_mutex_unlock(&connections->lock);
    return tracked;
}

static void forget(struct connections *connections, struct tracked *tracked)
{
    pthread_mutex_lock(&connections->lock);
    LIST_REMOVE(tracked, link);
    pthread_mutex_unlock(&connections->lock);
    if (tracked->cap != LIMIT_NONE)
        limiter_release(connections->limiter, tracked->cap, tracked->key);
    if (!tracked->refusal) {
        connections->vacancies++;
        metric_add(METRIC_HTTP_CONNECTIONS, -1);
    }
    free(tracked->refusal);
    free(tracked);
}

void connections_notify(void *context, struct MHD_Connection *connection, void **tracked,
                        enum MHD_ConnectionNotificationCode change)
{
    if (change == MHD_CONNECTION_NOTIFY_STARTED)
        *tracked = track(context, connection);
    else
        forget(context, *tracked);
}

static struct tracked *tracked_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
}

const struct problem *connection_refusal(struct MHD_Connection *connection)
{
    return tracked_of(connection)->refusal;
}

/*
 * The kernel would take megabytes of replies that the client does not read, where no limit counts
 * them. Unlike a small send buffer, this leaves alone what is in flight, and so costs no speed.
 */
static void limit_unsent(struct tracked *tracked)
{
    setsockopt(tracked->socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){MAX_UNSENT_BYTES},
               sizeof(int));
    tracked->limits_unsent = true;
}

bool connection_is_crowded(struct connections *connections, struct MHD_Connection *connection)
{
    const struct tracked *tracked = tracked_of(connection);
    return tracked->cap == LIMIT_CONNECTIONS &&
           limiter_is_half_full(connections->limiter, LIMIT_CONNECTIONS, tracked->key);
}

void connection_enter(struct MHD_Connection *connection, enum connection_state state)
{
    struct tracked *tracked = tracked_of(connection);
    if (state == CONNECTION_SENDING && !tracked->limits_unsent)
        limit_unsent(tracked);
    tracked->in_long_body = false;
    tracked->idle_since = state == CONNECTION_IDLE ? clock_steady() : 0;
    tracked->deadline = clock_steady() + allowed_ms[state];
}

void connection_extend(struct MHD_Connection *connection, int64_t latest)
{
    struct tracked *tracked = tracked_of(connection);
    int64_t deadline = clock_steady() + LONGEST_PAUSE_MS;
    tracked->in_long_body = true;
    tracked->deadline = deadline < latest ? deadline : latest;
}

void connection_cut(struct MHD_Connection *connection)
{
    shutdown(tracked_of(connection)->socket, SHUT_RDWR);
}

void connection_linger(struct connections *connections, struct MHD_Connection *connection,
                       struct limit_key client)
{
    pthread_mutex_lock(&connections->lock);
    lingerers_add(&connections->lingerers, tracked_of(connection)->socket, client, clock_steady());
    pthread_mutex_unlock(&connections->lock);
}
