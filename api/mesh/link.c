#include "api/mesh/link.h"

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

enum {
    MAX_QUEUED_BYTES = 16 * 1024 * 1024, /* each way */
    RECONNECT_MS = 200,
    POLL_MS = 100,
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
    natsSubscription *inbox; /* the receiver's */
    pthread_t receiver;
    pthread_t sender;
    atomic_bool closing;

    pthread_mutex_t connection_lock; /* held while publishing, so never taken by a caller */
    natsConnection *connection;      /* NULL while NATS is away */

    pthread_mutex_t queue_lock;
    pthread_cond_t queued;
    STAILQ_HEAD(, parcel) queue;
    size_t queued_bytes;
};

static void replace_connection(struct link *link, natsConnection *connection)
{
    pthread_mutex_lock(&link->connection_lock);
    natsConnection *old = link->connection;
    link->connection = connection;
    pthread_mutex_unlock(&link->connection_lock);
    natsConnection_Destroy(old);
}

static void hang_up(struct link *link)
{
    natsSubscription_Destroy(link->inbox);
    link->inbox = NULL;
    replace_connection(link, NULL);
}

static natsStatus dial(struct link *link)
{
    natsConnection *connection = NULL;
    const char *inbox = link->options.inbox.text;
    natsStatus status = dial_connect(&connection, link->settings);
    status = status ? status : natsConnection_SubscribeSync(&link->inbox, connection, inbox);
    status = status ? status : natsSubscription_SetPendingLimits(link->inbox, -1, MAX_QUEUED_BYTES);
    status = status ? status : natsConnection_FlushTimeout(connection, NETWORK_MS);
    replace_connection(link, connection);
    if (status)
        hang_up(link);
    return status;
}

static void receive_one(struct link *link)
{
    natsMsg *message = NULL;
    natsStatus status = natsSubscription_NextMsg(&message, link->inbox, POLL_MS);
    if (status == NATS_OK)
        link->options.receive(link->options.context, natsMsg_GetData(message),
                              (size_t)natsMsg_GetDataLength(message));
    else if (status != NATS_TIMEOUT && status != NATS_SLOW_CONSUMER)
        hang_up(link);
    natsMsg_Destroy(message);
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
    }
}

static void *run_receiver(void *context)
{
    struct link *link = context;
    while (!link->closing) {
        if (link->inbox)
            receive_one(link);
        else
            dial_until_answered(link);
    }
    nats_ReleaseThreadMemory();
    return NULL;
}

/* NULL once it is closing and nothing is left. */
static struct parcel *next_parcel(struct link *link)
{
    pthread_mutex_lock(&link->queue_lock);
    while (STAILQ_EMPTY(&link->queue) && !link->closing)
        pthread_cond_wait(&link->queued, &link->queue_lock);
    struct parcel *parcel = STAILQ_FIRST(&link->queue);
    if (parcel) {
        STAILQ_REMOVE_HEAD(&link->queue, link);
        link->queued_bytes -= sizeof *parcel + parcel->length;
    }
    pthread_mutex_unlock(&link->queue_lock);
    return parcel;
}

/* A write that timed out may have sent half a message, so the connection is of no more use. */
static void publish(struct link *link, const struct parcel *parcel)
{
    pthread_mutex_lock(&link->connection_lock);
    natsStatus status = link->connection
                            ? natsConnection_Publish(link->connection, parcel->subject.text,
                                                     parcel->bytes, (int)parcel->length)
                            : NATS_OK;
    if (status != NATS_OK && status != NATS_MAX_PAYLOAD)
        natsConnection_Close(link->connection);
    pthread_mutex_unlock(&link->connection_lock);
}

static void *run_sender(void *context)
{
    for (struct parcel *parcel; (parcel = next_parcel(context)); free(parcel))
        publish(context, parcel);
    nats_ReleaseThreadMemory();
    return NULL;
}

static void free_link(struct link *link)
{
    hang_up(link);
    natsOptions_Destroy(link->settings);
    nats_CloseAndWait(NETWORK_MS);
    pthread_cond_destroy(&link->queued);
    pthread_mutex_destroy(&link->queue_lock);
    pthread_mutex_destroy(&link->connection_lock);
    free(link);
}

/* The library calls it a protocol error if the server's first ping overtakes a slow handshake. */
static bool was_too_slow(natsStatus status)
{
    return status == NATS_TIMEOUT || status == NATS_PROTOCOL_ERROR;
}

static enum error dial_first(struct link *link, struct problem *problem)
{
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
    pthread_mutex_init(&link->connection_lock, NULL);
    pthread_mutex_init(&link->queue_lock, NULL);
    pthread_cond_init(&link->queued, NULL);
    STAILQ_INIT(&link->queue);
    if (dial_configure(&link->settings, options, problem) || dial_first(link, problem)) {
        free_link(link);
        return NULL;
    }
    link->receiver = thread_start("nats-in", run_receiver, link);
    link->sender = thread_start("nats-out", run_sender, link);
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
        pthread_cond_signal(&link->queued);
    else
        free(parcel);
}

void link_close(struct link *link)
{
    if (!link)
        return;
    pthread_mutex_lock(&link->queue_lock);
    link->closing = true;
    pthread_mutex_unlock(&link->queue_lock);
    pthread_cond_signal(&link->queued);
    pthread_join(link->sender, NULL);
    pthread_join(link->receiver, NULL);
    free_link(link);
}
