#include "api/live/mirror.h"

#include "api/live/waiting.h"

enum {
    RESEND_MS = 300,
    /* How long a read waits for the owner's word before the journal is asked instead. */
    READ_PATIENCE_MS = 2 * RESEND_MS,
    MAX_EARLY_UPDATES = 64,
};

struct update {
    uint32_t seq;
    struct command command;
    struct person person;
};

static void tell_owner(const struct room *room, struct room_context *context,
                       struct table_message *message)
{
    message->table = room->id;
    effects_send(&context->effects, &room->claim.holder, message);
}

/* False if it is not the next change, and the room lacks it. */
static bool apply(struct room *room, struct room_context *context, const struct update *update)
{
    struct committed *committed = &room->committed;
    struct events events;
    if (update->seq <= committed->table.seq)
        return true;
    if (update->seq != committed->table.seq + 1 ||
        !committed_apply(committed, &update->command, &update->person, &events))
        return false;
    watchers_announce(&room->watchers, committed, &events, context->wall, &context->effects);
    return true;
}

void mirror_begin(struct room *room, struct room_context *context)
{
    struct mirror *mirror = &room->mirror;
    const struct update *early = (const struct update *)mirror->early.data;
    for (size_t i = 0; i < mirror->early.length / sizeof *early; i++)
        apply(room, context, &early[i]);
    buffer_clear(&mirror->early);
    mirror->following.first_at = 0;
    mirror_ask_again(room);
}

void mirror_forget(struct room *room)
{
    buffer_clear(&room->mirror.early);
    room->mirror = (struct mirror){0};
}

void mirror_ask_again(struct room *room)
{
    room->mirror.must_follow = true;
    room->mirror.asking.again_at = 0;
}

void mirror_unfollow(const struct room *room, struct room_context *context)
{
    tell_owner(room, context, &(struct table_message){.type = TABLE_UNFOLLOW});
}

static struct attendance take_attendance(const struct room *room)
{
    const struct table *table = &room->committed.table;
    const struct mirror *mirror = &room->mirror;
    struct attendance attendance = {
        .watching = (uint8_t)watchers_seats(&room->watchers, table),
        .seen = (uint8_t)(room->seen | (mirror->following.first_at ? mirror->told.seen : 0)),
    };
    for (int seat = 0; seat < SEATS; seat++)
        attendance.players[seat] = table->seats[seat].player;
    return attendance;
}

static bool has_news(const struct room *room, const struct attendance *attendance)
{
    const struct mirror *mirror = &room->mirror;
    return mirror->must_follow || room->seen || room->read_ticket > mirror->following.ticket ||
           attendance->watching != mirror->told.watching ||
           memcmp(attendance->players, mirror->told.players, sizeof attendance->players) != 0;
}

static int64_t follow(struct room *room, struct room_context *context)
{
    struct mirror *mirror = &room->mirror;
    struct attempt *attempt = &mirror->following;
    struct attendance attendance = take_attendance(room);
    int64_t now = context->now;
    if (has_news(room, &attendance) || (attempt->first_at && now >= attempt->again_at)) {
        *attempt = (struct attempt){++context->tickets, attempt->first_at ? attempt->first_at : now,
                                    now + RESEND_MS};
        mirror->told = attendance;
        mirror->must_follow = false;
        room->seen = 0;
        tell_owner(room, context,
                   &(struct table_message){
                       .type = TABLE_FOLLOW, .ticket = attempt->ticket, .attendance = attendance});
    }
    return attempt->first_at ? attempt->again_at : NEVER;
}

/* One at a time, so that a lost message cannot change their order. */
static int64_t ask(struct room *room, struct room_context *context)
{
    struct attempt *attempt = &room->mirror.asking;
    struct room_request *request;
    /* One from when this node was the owner. The new owner has loaded the name, or will be told. */
    while ((request = TAILQ_FIRST(&room->changes.list)) && request->op == OP_RENAME)
        waiting_answer(room, context, request, NULL);
    if (!request)
        return NEVER;
    if (attempt->ticket != request->ticket || context->now >= attempt->again_at) {
        *attempt = (struct attempt){request->ticket, context->now, context->now + RESEND_MS};
        tell_owner(room, context,
                   &(struct table_message){
                       .type = TABLE_ASK, .ticket = request->ticket, .request = *request});
    }
    return attempt->again_at;
}

int64_t mirror_advance(struct room *room, struct room_context *context)
{
    int64_t follow_at = follow(room, context);
    return earlier_of(follow_at, ask(room, context));
}

bool mirror_has_waited_in_vain(const struct room *room, const struct room_context *context)
{
    int64_t asked_at = room->mirror.following.first_at;
    return room->reads.count > 0 &&
           ((asked_at && context->now - asked_at >= READ_PATIENCE_MS) ||
            mesh_silence(context->mesh, &room->claim.holder, context->now) > SILENCE_MS);
}

/* A load that is under way may bring an older table, so nothing is announced across one. */
static bool on_update(struct room *room, struct room_context *context,
                      const struct table_message *message)
{
    struct update update = {message->seq, message->command, message->person};
    struct buffer *early = &room->mirror.early;
    bool is_loading = room->state == ROOM_LOADING || room->state == ROOM_DOUBTED;
    if (!is_loading && apply(room, context, &update))
        return true;
    if (early->length < MAX_EARLY_UPDATES * sizeof update)
        buffer_append(early, &update, sizeof update);
    return false;
}

/* Updates come before the replies that count them. One that is ahead is asked for after a load. */
bool mirror_on_message(struct room *room, struct room_context *context,
                       const struct table_message *message)
{
    if (message->type == TABLE_UPDATE)
        return on_update(room, context, message);
    if (message->seq > room->committed.table.seq)
        return false;
    if (message->type == TABLE_ANSWER)
        waiting_answer_change(room, context, message->ticket, &message->problem);
    if (message->type == TABLE_STATUS && message->ticket == room->mirror.following.ticket)
        room->mirror.following.first_at = 0;
    if (message->type == TABLE_STATUS && message->ticket > room->fresh_ticket)
        room->fresh_ticket = message->ticket;
    return true;
}
