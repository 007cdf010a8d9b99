/*
 * Left to itself, an older libnats reads a TLS connection in one thread while another writes it,
 * which OpenSSL does not allow. On an event loop it does both in the loop's thread.
 */
#include "api/mesh/link.h"

#include <nats/adapters/libuv.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/memory.h"
#include "api/base/text.h"
#include "api/base/thread.h"
#include "api/mesh/dial.h"
#include "api/mesh/watchdog.h"

enum {
    MAX_QUEUED_BYTES = 16 * 1024 * 1024,
    BATCH_BYTES = 64 * 1024,
    RECONNECT_MS = 200,
    TICK_MS = 1000,
    MAX_SILENT_TICKS = 6,
    FIRST_DIALS = 5, /* if NATS is there, but slow */
};

struct parcel {
    STAILQ_ENTRY(parcel) link;
    struct subject subject;
    size_t length;
    char bytes[];
};

struct link {
    struct link_options options;
    natsOptions *settings;
    pthread_t thread;
    atomic_bool closing;
    uv_async_t wake;

    /* The thread's own, once it has started. */
    uv_loop_t loop;
    uv_timer_t tick;
    timer_t watchdog;
    int silent_ticks;
    natsConnection *connection; /* NULL while NATS is away */
    natsSubscription *inbox;

    pthread_mutex_t queue_lock;
    STAILQ_HEAD(, parcel) queue;
    size_t queued_bytes;
};

/* Only the adapter's handles keep the loop alive, so it runs until they are freed. */
static void hang_up(struct link *link)
{
    natsConnection_Close(link->connection);
    uv_run(&link->loop, UV_RUN_DEFAULT);
    natsSubscription_Destroy(link->inbox);
    natsConnection_Destroy(link->connection);
    link->inbox = NULL;
    link->connection = NULL;
}

static natsStatus dial(struct link *link)
{
    const char *inbox = link->options.inbox.text;
    natsStatus status = dial_connect(&link->connection, link->settings);
    status = status ? status : natsConnection_SubscribeSync(&link->inbox, link->connection, inbox);
    if (status)
        hang_up(link);
    else
        uv_run(&link->loop, UV_RUN_NOWAIT); /* which sends the subscription */
    return status;
}

/* NULL if there is none. */
static struct parcel *next_parcel(struct link *link)
{
    pthread_mutex_lock(&link->queue_lock);
    struct parcel *parcel = STAILQ_FIRST(&link->queue);
    if (parcel) {
        STAILQ_REMOVE_HEAD(&link->queue, link);
        link->queued_bytes -= sizeof *parcel + parcel->length;
    }
    pthread_mutex_unlock(&link->queue_lock);
    return parcel;
}

static void drop_queue(struct link *link)
{
    for (struct parcel *parcel; (parcel = next_parcel(link));)
        free(parcel);
}

/* A failure may have left half a message, so the connection is of no more use. */
static void publish(struct link *link, const struct parcel *parcel)
{
    natsStatus status = natsConnection_Publish(link->connection, parcel->subject.text,
                                               parcel->bytes, (int)parcel->length);
    if (status != NATS_OK && status != NATS_MAX_PAYLOAD)
        natsConnection_Close(link->connection);
}

/* The library's buffer has no bound, so it gets a batch only when empty. False if all is sent. */
static bool send_batch(struct link *link)
{
    if (natsConnection_Buffered(link->connection) > 0)
        return true;
    struct parcel *parcel;
    while (natsConnection_Buffered(link->connection) < BATCH_BYTES &&
           (parcel = next_parcel(link))) {
        publish(link, parcel);
        free(parcel);
    }
    return natsConnection_Buffered(link->connection) > 0;
}

/* False if the connection has ended. */
static bool receive_all(struct link *link)
{
    natsMsg *message;
    natsStatus status;
    while ((status = natsSubscription_NextMsg(&message, link->inbox, 0)) == NATS_OK) {
        link->options.receive(link->options.context, natsMsg_GetData(message),
                              (size_t)natsMsg_GetDataLength(message));
        natsMsg_Destroy(message);
        /* A server that speaks but does not read must not hold up the close. */
        if (!link->closing)
            link->silent_ticks = 0;
    }
    return status == NATS_TIMEOUT;
}

static void on_tick(uv_timer_t *tick)
{
    struct link *link = tick->data;
    watchdog_reset(link->watchdog);
    if (++link->silent_ticks >= MAX_SILENT_TICKS)
        natsConnection_Close(link->connection);
}

/* Until the connection ends, or the link is closing and has sent all. */
static void carry(struct link *link)
{
    link->silent_ticks = 0;
    link->watchdog = watchdog_start();
    uv_timer_start(&link->tick, on_tick, TICK_MS, TICK_MS);
    while (receive_all(link)) {
        bool was_closing = link->closing;
        if (!send_batch(link) && was_closing)
            break;
        uv_run(&link->loop, UV_RUN_ONCE);
    }
    uv_timer_stop(&link->tick);
    timer_delete(link->watchdog);
    hang_up(link);
}

/* The log has each cause once an outage, so that an expired certificate is not a mystery. */
static void dial_until_answered(struct link *link)
{
    uint64_t logged = 0;
    for (natsStatus status; !link->closing && (status = dial(link)); clock_sleep(RECONNECT_MS)) {
        uint64_t cause = UINT64_C(1) << status % 64;
        if (!(logged & cause))
            log_event(LOG_WARNING, "nats_unreachable",
                      json_pack("{so}", "detail", text_json(dial_failure(status))));
        logged |= cause;
        drop_queue(link);
    }
}

static void *run(void *context)
{
    struct link *link = context;
    natsLibuv_SetThreadLocalLoop(&link->loop);
    while (link->connection) {
        carry(link);
        dial_until_answered(link);
        drop_queue(link);
    }
    nats_ReleaseThreadMemory();
    return NULL;
}

static void start_loop(struct link *link)
{
    if (uv_loop_init(&link->loop) != 0 || uv_async_init(&link->loop, &link->wake, NULL) != 0)
        abort(); /* only for want of descriptors, as the server starts */
    uv_unref((uv_handle_t *)&link->wake);
    uv_timer_init(&link->loop, &link->tick);
    link->tick.data = link;
    natsLibuv_Init();
    natsLibuv_SetThreadLocalLoop(&link->loop);
}

static void free_link(struct link *link)
{
    uv_close((uv_handle_t *)&link->wake, NULL);
    uv_close((uv_handle_t *)&link->tick, NULL);
    uv_run(&link->loop, UV_RUN_DEFAULT);
    uv_loop_close(&link->loop);
    natsOptions_Destroy(link->settings);
    nats_CloseAndWait(NETWORK_MS);
    pthread_mutex_destroy(&link->queue_lock);
    free(link);
}

/* The library calls it a protocol error if the server's first ping overtakes a slow handshake. */
static bool was_too_slow(natsStatus status)
{
    return status == NATS_TIMEOUT || status == NATS_PROTOCOL_ERROR;
}

static enum error dial_first(struct link *link, struct problem *problem)
{
    natsOptions_SetEventLoop(link->settings, &link->loop, natsLibuv_Attach, natsLibuv_Read,
                             natsLibuv_Write, natsLibuv_Detach);
    natsStatus status = dial(link);
    for (int dials = 1; was_too_slow(status) && dials < FIRST_DIALS; dials++)
        status = dial(link);
    if (status)
        return fail(problem, ERROR_CLUSTER_UNAVAILABLE, "cannot reach NATS: %s",
                    dial_failure(status));
    return OK;
}

struct link *link_open(const struct link_options *options, struct problem *problem)
{
    struct link *link = must_alloc(sizeof *link);
    link->options = *options;
    pthread_mutex_init(&link->queue_lock, NULL);
    STAILQ_INIT(&link->queue);
    start_loop(link);
    if (dial_configure(&link->settings, options, problem) || dial_first(link, problem)) {
        free_link(link);
        return NULL;
    }
    link->thread = thread_start("nats", run, link);
    return link;
}

void link_send(struct link *link, const struct subject *subject, const void *bytes, size_t length)
{
    struct parcel *parcel = must_alloc(sizeof *parcel + length);
    parcel->subject = *subject;
    parcel->length = length;
    memcpy(parcel->bytes, bytes, length);
    pthread_mutex_lock(&link->queue_lock);
    bool fits = link->queued_bytes < MAX_QUEUED_BYTES;
    if (fits) {
        STAILQ_INSERT_TAIL(&link->queue, parcel, link);
        link->queued_bytes += sizeof *parcel + length;
    }
    pthread_mutex_unlock(&link->queue_lock);
    if (fits)
        uv_async_send(&link->wake);
    else
        free(parcel);
}

void link_close(struct link *link)
{
    if (!link)
        return;
    link->closing = true;
    uv_async_send(&link->wake);
    pthread_join(link->thread, NULL);
    free_link(link);
}
