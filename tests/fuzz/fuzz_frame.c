/*
 * A byte that says whether the socket has logged in, and a client's frame. The tables, the login
 * check and the network are replaced by the functions here, which note what reaches them.
 */
#include <stdlib.h>
#include <string.h>

#include "api/base/text.h"
#include "api/gateway/socket.h"
#include "api/schema/validate.h"
#include "tests/fuzz/fuzz.h"

static struct gateway lone_gateway;
static int logins;
static int table_requests;

void wire_want_write(struct socket *socket)
{
    (void)socket;
}

bool wire_write_at_once(struct socket *socket, const char *text, size_t length)
{
    (void)socket;
    require(strlen(text) == length);
    return false;
}

struct login_check *login_begin_check(struct socket *socket, const char *token, json_t *id)
{
    require(socket && token && (!id || json_is_string(id) || json_is_integer(id)));
    logins++;
    return NULL;
}

void rooms_submit(struct rooms *rooms, struct room_request *request)
{
    (void)rooms;
    require(request->op != OP_ACT || request->action < ACTION_COUNT);
    require(request->op != OP_CUT || request->cut[0]);
    require(text_is_utf8(request->cut, strlen(request->cut)) && request->since >= -1);
    table_requests++;
    struct problem problem;
    fail(&problem, ERROR_TABLE_NOT_FOUND, "there is no such table");
    request->answer(request, NULL, &problem);
}

/* There is no mesh here to tell. */
void attendance_review(struct gateway *gateway, const struct id *user)
{
    (void)gateway;
    (void)user;
}

static json_t *message_named(const char *name)
{
    return json_object_get(spec_find(lone_gateway.spec, "#/components/messages"), name);
}

void fuzz_prepare(void)
{
    struct problem problem;
    lone_gateway.spec = spec_load("asyncapi.json");
    lone_gateway.options.limiter = limiter_new(false);
    require(inbox_prepare(&lone_gateway, &problem) == OK);

    json_t *frames = spec_find(lone_gateway.spec, "#/operations/fromClient/messages");
    for (size_t i = 0; i < json_array_size(frames); i++) {
        struct arena arena = {0};
        const char *name = strrchr(field_text(json_array_get(frames, i), "$ref"), '/') + 1;
        json_t *example = json_array_get(json_object_get(message_named(name), "examples"), 0);
        json_t *payload = json_object_get(example, "payload");
        fuzz_seed_text(payload ? arena_printf(&arena, "1%s", arena_dump(&arena, payload))
                               : arena_printf(&arena, "1{\"type\":\"%s\",\"id\":1}", name));
        arena_clear(&arena);
    }
}

/* The one answer, which must meet the spec; or NULL. */
static json_t *take_answer(struct socket *socket, struct arena *arena)
{
    struct problem problem;
    struct frame *frame = arena_own(arena, STAILQ_FIRST(&socket->outgoing), free);
    if (!frame)
        return NULL;
    require(!STAILQ_NEXT(frame, link));
    json_t *answer = text_parse_json(arena, (const char *)frame->bytes + FRAME_HEADROOM,
                                     frame->length, &problem);
    require(answer);
    json_t *schema = json_object_get(message_named(field_text(answer, "type")), "payload");
    require(schema && validate(spec_compile(lone_gateway.spec, schema, &problem), answer,
                               "the answer", arena, &problem));
    return answer;
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    if (length == 0)
        return false;
    struct socket socket = {
        .gateway = &lone_gateway, .state = SOCKET_OPEN, .authenticated = bytes[0] & 1};
    STAILQ_INIT(&socket.outgoing);
    logins = table_requests = 0;
    const char *text = arena_text(arena, (const char *)bytes + 1, length - 1);
    inbox_add(&socket, text, length - 1, false);
    inbox_serve(&lone_gateway);
    require(socket.awaited == 0);
    require(socket.authenticated || (!table_requests && !socket.in_general));
    general_leave(&socket);
    require(SLIST_EMPTY(&socket.watched));

    struct problem ignored;
    json_t *answer = take_answer(&socket, arena);
    json_t *id = json_object_get(text_parse_json(arena, text, length - 1, &ignored), "id");
    if (json_is_integer(id) && !logins)
        require(json_equal(id, json_object_get(answer, "id")));
    return table_requests || !json_object_get(answer, "code");
}
