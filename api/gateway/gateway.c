/* The set of sockets: taking them in, sweeping them, and closing them all. */
#include "api/gateway/gateway.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/base/metrics.h"
#include "api/gateway/socket.h"

/* The sweep reaches each socket twice a second, a part at a time so that no move waits for it. */
enum { SWEEP_MS = 50, SWEEP_PARTS = 10 };

enum { CHECKER_THREADS = 2, GOODBYE_MS = 1000 };

/* The socket is made on the loop: amid the HTTP thread's passing buffers it would pin their pages.
 */
struct arrival {
    struct task task;
    struct gateway *gateway;
    int descriptor;
    struct limit_key address;
    char key[32];
    char request_id[REQUEST_ID_BYTES];
    char *authorization;
};

static void take_in(void *context)
{
    struct arrival *arrival = context;
    struct socket *socket = must_alloc(sizeof *socket);
    socket->gateway = arrival->gateway;
    socket->address = arrival->address;
    socket->authorization = arrival->authorization;
    socket->heard_at = clock_steady();
    memcpy(socket->request_id, arrival->request_id, sizeof socket->request_id);
    STAILQ_INIT(&socket->outgoing);
    socket_enter(socket, SOCKET_HANDSHAKING);

    struct id id = id_random();
    index_add(&socket->gateway->sockets, &socket->entry, &id, socket);
    transport_adopt(socket, arrival->descriptor, arrival->key);
    free(arrival);
}

enum error gateway_adopt(struct gateway *gateway, const struct upgrade *upgrade,
                         struct problem *problem)
{
    struct limit_key address = limit_key_of_address(&upgrade->client);
    if (gateway->socket_count >= gateway->options.max_sockets)
        return fail(problem, ERROR_BUSY, "the server has as many sockets as it can hold");
    if (limiter_hold(gateway->options.limiter, LIMIT_ADDRESS_SOCKETS, address, problem))
        return problem->error;
    gateway->socket_count++;
    metric_add(METRIC_SOCKETS, 1);
    metric_add(METRIC_SOCKETS_OPENED, 1);

    struct arrival *arrival = must_alloc(sizeof *arrival);
    arrival->gateway = gateway;
    arrival->address = address;
    arrival->authorization = upgrade->authorization ? must_copy(upgrade->authorization) : NULL;
    snprintf(arrival->request_id, sizeof arrival->request_id, "%s", upgrade->request_id);
    arrival->descriptor = upgrade->socket;
    snprintf(arrival->key, sizeof arrival->key, "%s", upgrade->key);
    loop_post(gateway->options.loop, &arrival->task, take_in, arrival);
    return OK;
}

static void send_to_socket(void *context, const struct id *id, const char *frame)
{
    struct gateway *gateway = context;
    struct socket *socket = index_find(&gateway->sockets, id);
    if (socket)
        socket_send_text(socket, frame);
}

static void on_standing(void *context, const struct id *id, const struct id *table,
                        enum standing standing, const struct problem *why)
{
    struct gateway *gateway = context;
    struct socket *socket = index_find(&gateway->sockets, id);
    if (!socket)
        return;
    attendance_note_standing(socket, table, standing);
    if (why)
        socket_send_unwatched(socket, table, why);
}

static void check_socket(void *socket, void *unused)
{
    (void)unused;
    deadlines_check(socket);
}

static void sweep(uv_timer_t *timer)
{
    struct gateway *gateway = timer->data;
    gateway->swept_part = (gateway->swept_part + 1) % SWEEP_PARTS;
    index_each_in_part(&gateway->sockets, gateway->swept_part, SWEEP_PARTS, check_socket, NULL);
    metric_set(METRIC_SOCKETS_QUEUED_BYTES, (int64_t)gateway->outgoing_bytes);
    if (gateway->swept_part == 0)
        recheck_if_due(gateway);
}

enum error gateway_start(struct gateway **started, const struct gateway_options *options,
                         struct problem *problem)
{
    struct gateway *gateway = must_alloc(sizeof *gateway);
    *started = gateway;
    gateway->options = *options;
    limiter_fit(options->limiter, LIMIT_ADDRESS_SOCKETS, options->max_sockets);
    metric_set(METRIC_SOCKETS_MAX, options->max_sockets);
    gateway->spec = spec_load("asyncapi.json");
    gateway->checkers =
        workers_start("logins", options->database, CHECKER_THREADS, options->max_sockets);
    uv_timer_init(loop_uv(options->loop), &gateway->sweeper);
    gateway->sweeper.data = gateway;
    uv_timer_start(&gateway->sweeper, sweep, SWEEP_MS, SWEEP_MS);
    pump_start(gateway);
    general_start(&gateway->general, loop_uv(options->loop));
    rooms_connect(options->rooms, (struct rooms_outlet){send_to_socket, on_standing, gateway});
    bus_subscribe(options->bus, notices_deliver, gateway);
    return inbox_prepare(gateway, problem) ? problem->error : transport_start(gateway, problem);
}

static void say_goodbye(void *socket, void *unused)
{
    (void)unused;
    socket_close(socket, CLOSE_GOING_AWAY);
}

static void close_sockets(void *context)
{
    struct gateway *gateway = context;
    index_each(&gateway->sockets, say_goodbye, NULL);
}

static void cut_off(void *socket, void *unused)
{
    (void)unused;
    socket_drop(socket, "the server is stopping");
}

static void drop_sockets(void *context)
{
    struct gateway *gateway = context;
    index_each(&gateway->sockets, cut_off, NULL);
}

static void wait_for_sockets(const struct gateway *gateway)
{
    int64_t until = clock_steady() + GOODBYE_MS;
    while (gateway->socket_count > 0 && clock_steady() < until)
        clock_sleep(5);
}

static void close_handles(void *context)
{
    struct gateway *gateway = context;
    uv_close((uv_handle_t *)&gateway->sweeper, NULL);
    general_stop(&gateway->general);
    transport_stop(gateway);
    pump_stop(gateway);
}

/* Destroying the context alone would leave clients with 1006, which tells them nothing. */
void gateway_stop(struct gateway *gateway)
{
    struct loop *loop = gateway->options.loop;
    loop_call(loop, close_sockets, gateway);
    workers_stop(gateway->checkers);
    wait_for_sockets(gateway);
    loop_call(loop, drop_sockets, gateway);
    wait_for_sockets(gateway);
    loop_call(loop, close_handles, gateway);
}

void gateway_free(struct gateway *gateway)
{
    workers_free(gateway->checkers);
    index_clear(&gateway->sockets);
    index_clear(&gateway->by_user);
    index_clear(&gateway->by_session);
    index_clear(&gateway->by_table);
    buffer_clear(&gateway->unread);
    spec_free(gateway->spec);
    free(gateway);
}
