#include "api/live/table_message.h"

#include <stdio.h>
#include <string.h>

#include "api/base/game_json.h"
#include "api/base/memory.h"
#include "api/base/tape.h"
#include "api/base/text.h"
#include "api/store/entry.h"

enum { MAX_MESSAGE_BYTES = 2048, MAX_WORD_BYTES = 64 };

enum field { TICKET = 1, SEQ = 2, ATTENDANCE = 4, REQUEST = 8, CHANGE = 16, PROBLEM = 32 };

static const unsigned layouts[TABLE_MESSAGE_UNKNOWN] = {
    [TABLE_FOLLOW] = TICKET | ATTENDANCE,    [TABLE_ASK] = TICKET | REQUEST,
    [TABLE_STATUS] = TICKET | SEQ,           [TABLE_UPDATE] = SEQ | CHANGE,
    [TABLE_ANSWER] = TICKET | SEQ | PROBLEM,
};

/* A request carries its op's place here: add at the end. */
static const enum request_op changes[] = {OP_SIT, OP_LEAVE,   OP_START, OP_ACT,
                                          OP_CUT, OP_REMATCH, OP_KEEP};

static void move_op(struct tape *tape, enum request_op *op)
{
    size_t place = 0;
    while (place < COUNT_OF(changes) && changes[place] != *op)
        place++;
    place = tape_number(tape, place, 1);
    tape->broken |= place >= COUNT_OF(changes);
    if (!tape->broken)
        *op = changes[place];
}

static void move_request(struct tape *tape, struct room_request *request)
{
    move_op(tape, &request->op);
    tape_person(tape, &request->who);
    tape_text(tape, request->code.text, sizeof request->code.text);
    tape_bytes(tape, &request->seat, 1);
    tape_flag(tape, &request->or_any_seat);
    tape_flag(tape, &request->matched);
    tape_flag(tape, &request->registered);
    request->turn = (int64_t)tape_number(tape, (uint64_t)request->turn, 8);
    tape_bytes(tape, &request->action, 1);
    tape_text(tape, request->cut, sizeof request->cut);
    tape_flag(tape, &request->has_commitment);
    tape_bytes(tape, request->commitment, COMMITMENT_BYTES);
    tape_bytes(tape, request->rematch.bytes, ID_BYTES);
    tape->broken |= (request->seat >= SEATS && request->seat != NO_SEAT) || request->turn < 0 ||
                    request->action > ACTION_COUNT ||
                    !text_is_utf8(request->cut, strlen(request->cut));
}

static void move_attendance(struct tape *tape, struct attendance *attendance)
{
    for (int seat = 0; seat < SEATS; seat++)
        tape_bytes(tape, attendance->players[seat].bytes, ID_BYTES);
    tape_bytes(tape, &attendance->watching, 1);
    tape_bytes(tape, &attendance->seen, 1);
}

/* The entry is the journal's own, and table_step() refuses one that does not fit the table. */
static void move_change(struct tape *tape, struct table_message *message)
{
    struct entry entry = tape->out ? entry_encode(&message->command) : (struct entry){0};
    size_t length = tape_number(tape, entry.length, 2);
    const void *bytes = tape_span(tape, entry.bytes, length);
    if (!tape->out)
        tape->broken |= !bytes || entry_decode(bytes, length, &message->command) == 0;
    tape_person(tape, &message->person);
}

static const char *reason_named(const char *name)
{
    for (enum legality cause = ILLEGAL_NOT_OFFERED; cause <= ILLEGAL_MUST_PLAY_LOWEST; cause++) {
        if (strcmp(name, legality_name(cause)) == 0)
            return legality_name(cause);
    }
    return NULL;
}

/* Errors go by their codes, which outlast their numbers. */
static void move_problem(struct tape *tape, struct problem *problem)
{
    char code[MAX_WORD_BYTES];
    char reason[MAX_WORD_BYTES];
    snprintf(code, sizeof code, "%s", problem->error ? error_info(problem->error)->code : "");
    snprintf(reason, sizeof reason, "%s", problem->reason ? problem->reason : "");
    tape_text(tape, code, sizeof code);
    tape_text(tape, reason, sizeof reason);
    tape_text(tape, problem->detail, sizeof problem->detail);
    if (tape->out || tape->broken || !code[0])
        return;
    problem->error = error_with_code(code) ? error_with_code(code) : ERROR_INTERNAL;
    problem->reason = reason_named(reason);
}

static void move_message(struct tape *tape, struct table_message *message)
{
    uint64_t type = tape_number(tape, message->type, 1);
    message->type = type < TABLE_MESSAGE_UNKNOWN ? (int)type : TABLE_MESSAGE_UNKNOWN;
    unsigned layout = type < TABLE_MESSAGE_UNKNOWN ? layouts[type] : 0;
    tape_bytes(tape, message->table.bytes, ID_BYTES);
    if (layout & TICKET)
        message->ticket = tape_number(tape, message->ticket, 8);
    if (layout & SEQ)
        message->seq = (uint32_t)tape_number(tape, message->seq, 4);
    if (layout & ATTENDANCE)
        move_attendance(tape, &message->attendance);
    if (layout & REQUEST)
        move_request(tape, &message->request);
    if (layout & CHANGE)
        move_change(tape, message);
    if (layout & PROBLEM)
        move_problem(tape, &message->problem);
}

bool table_message_decode(const uint8_t *bytes, size_t length, struct table_message *message)
{
    struct tape tape = {.in = bytes, .length = length};
    *message = (struct table_message){0};
    move_message(&tape, message);
    message->request.table = message->table;
    return !tape.broken;
}

void table_message_encode(struct table_message *message, struct buffer *out)
{
    uint8_t bytes[MAX_MESSAGE_BYTES];
    struct tape tape = {.out = bytes, .length = sizeof bytes};
    move_message(&tape, message);
    buffer_append(out, bytes, tape.position);
}

bool table_message_is_for_owner(const struct table_message *message)
{
    return message->type <= TABLE_ASK;
}

bool table_message_refusal(const struct table_message *message, struct table_message *reply)
{
    *reply = (struct table_message){.type = table_message_is_for_owner(message) ? TABLE_MOVED
                                                                                : TABLE_UNFOLLOW,
                                    .table = message->table};
    return message->type != TABLE_MOVED && message->type != TABLE_UNFOLLOW;
}
