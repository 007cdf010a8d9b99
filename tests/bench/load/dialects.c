/* The frames of each server. They are searched, not parsed, to leave the cores to the server. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"
#include "engine/rules/rng.h"
#include "tests/bench/load/party.h"

enum { MAX_FRAME_BYTES = 125 };

/* What follows `key` in `text`, or NULL. */
static const char *after(const char *text, const char *key)
{
    const char *found = text ? strstr(text, key) : NULL;
    return found ? found + strlen(key) : NULL;
}

static void send_text(struct client *client, const char *text)
{
    wire_send(&client->wire, OPCODE_TEXT, text, strlen(text));
}

static void act_in_json(const struct move *move)
{
    char frame[MAX_FRAME_BYTES];
    snprintf(frame, sizeof frame,
             "{\"type\":\"act\",\"table\":\"%s\",\"turn\":%ld,\"action\":\"%s\"}",
             move->by->party->table, move->turn, move->action);
    send_text(move->by, frame);
}

/* ---- Botifarra ------------------------------------------------------------------------------ */

static void watch_table(struct client *client)
{
    char since[32] = "";
    char frame[MAX_FRAME_BYTES];
    if (client->seq)
        snprintf(since, sizeof since, ",\"since\":%ld", client->seq);
    snprintf(frame, sizeof frame, "{\"type\":\"watch\",\"id\":1,\"table\":\"%s\"%s}",
             client->party->table, since);
    send_text(client, frame);
}

/* Any of a list of quoted names; but it never doubles, so that a game outlasts the run. */
static void choose_action(const char *legal, char action[MAX_ACTION_BYTES])
{
    static struct rng rng = {1};
    const char *chosen = legal;
    int seen = 0;
    for (const char *name = legal; *name == '"'; name += strcspn(name, ",]") + 1) {
        if (rng_below(&rng, ++seen) == 0)
            chosen = name;
    }
    if (strncmp(legal, "\"pass\"", strlen("\"pass\"")) == 0)
        chosen = legal;
    snprintf(action, MAX_ACTION_BYTES, "%.*s", (int)strcspn(chosen + 1, "\""), chosen + 1);
}

static void note_turn(struct client *client, const char *frame)
{
    const char *turn = after(frame, "\"turn\":{\"number\":");
    const char *legal = after(turn, "\"legal\":[");
    struct move *next = &client->party->next;
    long number = legal ? strtol(turn, NULL, 10) : 0;
    /* One who is catching up hears of turns that the others have left behind. */
    if (!legal || number < next->turn)
        return;
    *next = (struct move){.by = client, .turn = number};
    choose_action(legal, next->action);
}

static enum news on_answer_frame(const char *frame)
{
    if (after(frame, "\"type\":\"ok\""))
        return NEWS_SEATED;
    if (after(frame, "\"code\":\"shutting_down\"") || after(frame, "\"code\":\"busy\""))
        return NEWS_TRY_LATER;
    return after(frame, "\"type\":\"error\"") ? NEWS_REFUSAL : NEWS_NONE;
}

static enum news on_botifarra_frame(struct client *client, const char *frame, size_t length)
{
    (void)length;
    const char *seq = after(frame, "\"seq\":");
    if (!seq)
        return on_answer_frame(frame);
    client->seq = strtol(seq, NULL, 10);
    note_turn(client, seq);
    const char *by_bot = after(seq, "\"by_bot\":");
    if (!by_bot)
        return NEWS_NONE;
    return *by_bot == 't' ? NEWS_BOT_MOVE : NEWS_MOVE;
}

static void watch_chat(struct client *client)
{
    send_text(client, "{\"type\":\"watch_chat\",\"id\":1}");
}

static enum news on_chat_frame(struct client *client, const char *frame, size_t length)
{
    (void)client;
    (void)length;
    return after(frame, "\"message\"") ? NEWS_CHAT : on_answer_frame(frame);
}

/* ---- The baselines, which have no rules: the turn just goes round --------------------------- */

static enum news take_turns(struct client *client, enum news news)
{
    struct party *party = client->party;
    client->seq += news == NEWS_MOVE;
    if (client == &party->clients[client->seq % party->size])
        party->next = (struct move){.by = client, .turn = client->seq + 1, .action = "9c"};
    return news;
}

static enum news on_relay_frame(struct client *client, const char *frame, size_t length)
{
    (void)length;
    return take_turns(client, after(frame, "\"type\":\"ok\"") ? NEWS_SEATED : NEWS_MOVE);
}

enum { COLYSEUS_JOIN_ROOM = 10, COLYSEUS_ROOM_DATA = 13 };

static enum news on_colyseus_frame(struct client *client, const char *frame, size_t length)
{
    if (length > 0 && frame[0] == COLYSEUS_ROOM_DATA)
        return take_turns(client, NEWS_MOVE);
    if (length == 0 || frame[0] != COLYSEUS_JOIN_ROOM)
        return NEWS_REFUSAL;
    wire_send(&client->wire, OPCODE_BINARY, frame, 1);
    return take_turns(client, NEWS_SEATED);
}

/* The same fields as MessagePack: a3 is a string of 3, d9 one of any length, 83 a map of 3. */
static void act_in_colyseus(const struct move *move)
{
    const char *table = move->by->party->table;
    char frame[MAX_FRAME_BYTES];
    int length =
        snprintf(frame, sizeof frame, "%c%cact%c%ctable%c%c%s%cturn%c%c%c%caction%c%s",
                 COLYSEUS_ROOM_DATA, 0xa3, 0x83, 0xa5, 0xd9, (int)strlen(table), table, 0xa4, 0xcd,
                 (int)(move->turn >> 8 & 0xff), (int)(move->turn & 0xff), 0xa6, 0xa2, move->action);
    wire_send(&move->by->wire, OPCODE_BINARY, frame, (size_t)length);
}

const struct dialect *dialect_named(const char *name)
{
    static const struct dialect dialects[] = {
        {"botifarra", watch_table, on_botifarra_frame, act_in_json},
        {"chat", watch_chat, on_chat_frame, act_in_json},
        {"relay", NULL, on_relay_frame, act_in_json},
        {"colyseus", NULL, on_colyseus_frame, act_in_colyseus},
    };
    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        if (strcmp(dialects[i].name, name) == 0)
            return &dialects[i];
    }
    return NULL;
}
