/* The frames that a client sends: validated against the AsyncAPI document, and then served. */
#include <stdlib.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/base/text.h"
#include "api/gateway/socket.h"
#include "api/schema/validate.h"

enum {
    MAX_AWAITED = 64,
    MAX_HELD_BYTES = 64 * 1024,
    MAX_FRAME_ID_LENGTH = 64,
    SMALL_FRAME_BYTES = 512,
    MAX_UNPAID_FRAMES = 1000,
    BACKLOG_BYTES = 64 * 1024,
    MAX_UNREAD_BYTES = 8 * 1024,
};

struct message {
    struct socket *socket;
    json_t *frame;
    json_t *id;
    enum request_op op;
    struct arena arena;
    struct problem problem;
};

/* What is kept of a frame while a table has it. */
struct pending {
    struct room_request request; /* first, so that its answer leads back here */
    struct socket *socket;
    json_t *id;
};

static void acknowledge(struct socket *socket, json_t *id)
{
    if (id)
        socket_send(socket, id, json_pack("{ss}", "type", "ok"));
}

static void on_table_answer(struct room_request *request, const struct committed *table,
                            const struct problem *problem)
{
    (void)table;
    struct pending *pending = (struct pending *)request;
    struct socket *socket = pending->socket;
    if (request->op == OP_WATCH)
        attendance_end_watch(socket, &request->table);
    if (problem->error)
        socket_send_error(socket, pending->id, problem);
    else
        acknowledge(socket, pending->id);
    json_decref(pending->id);
    free(pending);
    lifetime_answered(socket);
}

static enum error serve_table_frame(struct message *message)
{
    struct socket *socket = message->socket;
    struct room_request request = {.op = message->op,
                                   .table = id_from(field_text(message->frame, "table")),
                                   .who = {.id = socket->claims.user, .is_bot = socket->is_bot},
                                   .address = socket->address,
                                   .socket = socket->entry.id,
                                   .shunned = &socket->shunned,
                                   .answer = on_table_answer};
    request_read(&request, message->frame);
    /* Catching up on many tables at once would overflow the queue; snapshots are smaller. */
    if (socket->outgoing_bytes > BACKLOG_BYTES)
        request.since = -1;
    if (socket->awaited >= MAX_AWAITED)
        return fail(&message->problem, ERROR_BUSY, "%d frames are still unanswered", MAX_AWAITED);
    if (request.op == OP_WATCH && attendance_begin_watch(socket, &request.table, &message->problem))
        return message->problem.error;
    if (request.op == OP_UNWATCH && !attendance_has(socket, &request.table)) {
        acknowledge(socket, message->id);
        return OK;
    }
    struct pending *pending = must_alloc(sizeof *pending);
    *pending = (struct pending){request, socket, json_incref(message->id)};
    socket->awaited++;
    rooms_submit(socket->gateway->options.rooms, &pending->request);
    return OK;
}

static enum error serve_watch_chat(struct message *message)
{
    general_join(message->socket);
    acknowledge(message->socket, message->id);
    return OK;
}

static enum error serve_unwatch_chat(struct message *message)
{
    general_leave(message->socket);
    acknowledge(message->socket, message->id);
    return OK;
}

static enum error serve_visibility(struct message *message)
{
    struct socket *socket = message->socket;
    socket->is_hidden = !field_flag(message->frame, "visible");
    attendance_review(socket->gateway, &socket->claims.user);
    acknowledge(socket, message->id);
    return OK;
}

static void read_frame(struct socket *socket, const char *bytes, size_t length);

static void on_login_checked(void *context)
{
    struct login_check *check = context;
    struct socket *socket = check->socket;
    struct buffer held = check->held;
    bool accepted = login_end_check(check);
    for (size_t start = 0; accepted && start < held.length && socket->state == SOCKET_OPEN;) {
        size_t length = strcspn(held.data + start, "\n");
        read_frame(socket, held.data + start, length);
        start += length + 1;
    }
    buffer_clear(&held);
    lifetime_answered(socket);
}

static void run_login_check(void *context, struct db *db)
{
    struct login_check *check = context;
    login_run_check(check, db);
    loop_post(check->loop, &check->task, on_login_checked, check);
}

static void check_token(struct socket *socket, const char *token, json_t *id)
{
    struct login_check *check = login_begin_check(socket, token, id);
    if (!check)
        return;
    socket->awaited++;
    struct problem problem;
    if (workers_submit_for(socket->gateway->checkers, socket->address, &check->job, run_login_check,
                           check, &problem)) {
        login_fail_check(check, &problem);
        loop_post(check->loop, &check->task, on_login_checked, check);
    }
}

static enum error serve_auth(struct message *message)
{
    const char *token = text_trimmed(&message->arena, field_text(message->frame, "token"));
    check_token(message->socket, token, message->id);
    return OK;
}

static enum error serve_ping(struct message *message)
{
    socket_send(message->socket, message->id,
                json_pack("{ss so}", "type", "pong", "now", clock_json(clock_now())));
    return OK;
}

static const struct frame_type {
    const char *name;
    enum error (*serve)(struct message *message);
    enum request_op op;
    bool needs_no_login;
} frame_types[] = {
    {.name = "act", .serve = serve_table_frame, .op = OP_ACT},
    {.name = "watch", .serve = serve_table_frame, .op = OP_WATCH},
    {.name = "unwatch", .serve = serve_table_frame, .op = OP_UNWATCH},
    {.name = "cut", .serve = serve_table_frame, .op = OP_CUT},
    {.name = "watch_chat", .serve = serve_watch_chat},
    {.name = "unwatch_chat", .serve = serve_unwatch_chat},
    {.name = "visibility", .serve = serve_visibility},
    {.name = "auth", .serve = serve_auth, .needs_no_login = true},
    {.name = "ping", .serve = serve_ping, .needs_no_login = true},
};

_Static_assert(COUNT_OF(frame_types) == FRAME_TYPES, "the gateway has a rule for each");

enum error inbox_prepare(struct gateway *gateway, struct problem *problem)
{
    struct spec *spec = gateway->spec;
    if (json_array_size(spec_find(spec, "#/operations/fromClient/messages")) != FRAME_TYPES)
        return fail(problem, ERROR_INTERNAL, "the gateway and its spec list different frames");
    for (size_t i = 0; i < FRAME_TYPES; i++) {
        const char *name = frame_types[i].name;
        json_t *declaration = json_object_get(spec_find(spec, "#/components/messages"), name);
        json_t *payload = json_object_get(declaration, "payload");
        if (!payload)
            return fail(problem, ERROR_INTERNAL, "the spec has no %s frame", name);
        gateway->frame_rules[i] = (struct frame_rule){spec_compile(spec, payload, problem),
                                                      field_flag(declaration, "x-bots")};
        if (!gateway->frame_rules[i].schema)
            return problem->error;
    }
    return OK;
}

static enum error serve(struct message *message)
{
    const char *name = field_text(message->frame, "type");
    if (!json_is_object(message->frame))
        return fail(&message->problem, ERROR_INVALID_REQUEST, "the frame: must be a JSON object");
    for (size_t i = 0; name && i < FRAME_TYPES; i++) {
        const struct frame_type *type = &frame_types[i];
        const struct frame_rule *rule = &message->socket->gateway->frame_rules[i];
        if (strcmp(name, type->name) != 0)
            continue;
        if (!validate(rule->schema, message->frame, "the frame", &message->arena,
                      &message->problem))
            return message->problem.error;
        message->id = json_object_get(message->frame, "id");
        message->op = type->op;
        if (!type->needs_no_login && !message->socket->authenticated)
            return fail(&message->problem, ERROR_MISSING_TOKEN, "send an auth frame first");
        if (message->socket->is_bot && !rule->is_for_bots)
            return fail(&message->problem, ERROR_FORBIDDEN, "type: a bot may not send %s", name);
        return type->serve(message);
    }
    return fail(&message->problem, ERROR_INVALID_REQUEST,
                "type: must be one of the frames in /asyncapi.json, such as watch or act");
}

/* Even an invalid frame's error repeats its id, if the id itself is fit to send. */
static json_t *usable_id(struct arena *arena, const json_t *frame)
{
    json_t *id = json_object_get(frame, "id");
    const char *text = json_string_value(id);
    bool usable = json_is_integer(id) || (text && text_length(text) <= MAX_FRAME_ID_LENGTH);
    return usable ? arena_json(arena, json_incref(id)) : NULL;
}

static enum error hold(struct message *message)
{
    struct buffer *held = &message->socket->check->held;
    if (held->length > MAX_HELD_BYTES)
        return fail(&message->problem, ERROR_BUSY, "too much was sent before the ready frame");
    buffer_printf(held, "%s\n", arena_dump(&message->arena, message->frame));
    return OK;
}

static void read_frame(struct socket *socket, const char *bytes, size_t length)
{
    struct message message = {.socket = socket};
    message.frame = text_parse_json(&message.arena, bytes, length, &message.problem);
    message.id = usable_id(&message.arena, message.frame);
    /* A client need not wait for `ready`: what it sends meanwhile is served after it, in order. */
    bool early = socket->check && !socket->authenticated;
    if (!message.frame || (early ? hold(&message) : serve(&message)))
        socket_send_error(socket, message.id, &message.problem);
    arena_clear(&message.arena);
}

/* Before it is parsed, and by its size, since parsing is what a flood would cost the tables. */
static enum error pay_for(struct socket *socket, size_t length, struct problem *problem)
{
    struct limit_key sender =
        socket->authenticated ? limit_key_of_account(&socket->claims.user) : socket->address;
    struct limiter *limiter = socket->gateway->options.limiter;
    int64_t now = clock_steady();
    /* The account pays first, so one that floods takes little from the others at its address. */
    for (size_t paid = 0; paid <= length; paid += SMALL_FRAME_BYTES) {
        if (limiter_spend(limiter, LIMIT_FRAME, sender, now, problem) ||
            limiter_spend(limiter, LIMIT_ADDRESS_FRAME, socket->address, now, problem))
            return problem->error;
    }
    return OK;
}

static void refuse_unpaid(struct socket *socket, const char *bytes, size_t length,
                          const struct problem *problem)
{
    struct arena arena = {0};
    struct problem ignored;
    json_t *frame =
        length < SMALL_FRAME_BYTES ? text_parse_json(&arena, bytes, length, &ignored) : NULL;
    socket_send_error(socket, usable_id(&arena, frame), problem);
    arena_clear(&arena);
    if (++socket->unpaid_frames > MAX_UNPAID_FRAMES)
        socket_close(socket, CLOSE_TRY_AGAIN);
}

static void receive(struct socket *socket, const char *bytes, size_t length, bool binary)
{
    struct problem problem;
    if (pay_for(socket, length, &problem)) {
        refuse_unpaid(socket, bytes, length, &problem);
    } else if (binary) {
        fail(&problem, ERROR_INVALID_REQUEST, "the frame is binary: send JSON as text");
        socket_send_error(socket, NULL, &problem);
    } else if (!text_is_utf8(bytes, length)) {
        /* Checked here because libwebsockets' own check closes without a word. */
        fail(&problem, ERROR_INVALID_JSON, "the frame is not valid UTF-8");
        socket_refuse(socket, NULL, &problem, CLOSE_NOT_UTF8);
    } else {
        read_frame(socket, bytes, length);
    }
}

/* In the gateway's `unread`, before the frame's bytes. */
struct unread_frame {
    struct socket *socket;
    size_t length;
    bool binary;
};

void inbox_serve(struct gateway *gateway)
{
    struct buffer *unread = &gateway->unread;
    for (size_t at = 0; at < unread->length;) {
        struct unread_frame frame;
        memcpy(&frame, unread->data + at, sizeof frame);
        at += sizeof frame;
        if (frame.socket->state == SOCKET_OPEN)
            receive(frame.socket, unread->data + at, frame.length, frame.binary);
        at += frame.length;
    }
    unread->length = 0;
}

void inbox_add(struct socket *socket, const char *bytes, size_t length, bool binary)
{
    struct buffer *unread = &socket->gateway->unread;
    struct unread_frame frame = {socket, length, binary};
    buffer_append(unread, &frame, sizeof frame);
    if (length > 0)
        buffer_append(unread, bytes, length);
    if (unread->length > MAX_UNREAD_BYTES)
        inbox_serve(socket->gateway);
}

void inbox_receive_header(struct socket *socket)
{
    if (!socket->authorization)
        return;
    struct arena arena = {0};
    struct problem problem;
    const char *token = tokens_from_header(&arena, socket->authorization, &problem);
    if (token)
        check_token(socket, token, NULL);
    else
        login_refuse(socket, NULL, &problem);
    arena_clear(&arena);
    free(socket->authorization);
    socket->authorization = NULL;
}
