#include "api/store/committed.h"

#include <string.h>

#include "api/store/folded.h"

static uint8_t action_byte(uint8_t seat, action_t action)
{
    _Static_assert(ACTION_COUNT < 64, "an action and a seat share a byte");
    return (uint8_t)(seat << 6 | action);
}

static void note_action(struct committed *committed, uint8_t seat, action_t action)
{
    uint8_t byte = action_byte(seat, action);
    buffer_append(&committed->actions, &byte, 1);
}

/* In their own place if they have one, and otherwise in that of somebody who has left. */
static void note_name(struct committed *committed, const struct person *person)
{
    struct person *people = committed->names.people;
    struct person *place = NULL;
    for (struct person *holder = people; holder < people + SEATS; holder++) {
        bool vacant = table_seat_of(&committed->table, &holder->id) == NO_SEAT;
        if (id_equal(&holder->id, &person->id) || (vacant && !place))
            place = holder;
    }
    if (!place)
        return;
    /* News of a new name says no more than that. */
    bool was_bot = place->is_bot && id_equal(&place->id, &person->id);
    *place = *person;
    place->is_bot |= was_bot;
}

bool committed_apply(struct committed *committed, const struct command *command,
                     const struct person *named, struct events *events)
{
    int people = set_count(table_people(&committed->table));
    int64_t changed_at = committed->table.times.changed_at;
    if (table_step(&committed->table, command, events) != STEP_CHANGED)
        return false;
    /* Older changes could mention whoever has left, and their name is no longer kept. */
    if (set_count(table_people(&committed->table)) < people)
        recent_forget(&committed->recent);
    recent_add(&committed->recent, command, changed_at);
    /* No update can give a seat's new holder their cards, so everybody gets a snapshot. */
    if (command->type == COMMAND_TRANSFER)
        recent_restart(&committed->recent, &committed->table);
    if (command->type == COMMAND_ACT)
        note_action(committed, command->seat, command->action);
    if (command->type == COMMAND_LEAVE || command->type == COMMAND_TRANSFER)
        committed->reassigned &= (uint8_t) ~(1U << command->seat);
    if (table_has_ended(&committed->table))
        committed->reassigned = 0;
    if (named->name[0])
        note_name(committed, named);
    return true;
}

static void load_archive(struct committed *committed, const struct stored_table *stored)
{
    struct arena arena = {0};
    struct transcript transcript;
    folded_read(stored, &transcript, &arena);
    committed->table = transcript.table;
    recent_restart(&committed->recent, &committed->table);
    for (size_t i = 0; i < transcript.hand_count; i++) {
        const struct played_hand *hand = &transcript.hands[i];
        for (const struct move *move = hand->moves; move < hand->moves + hand->move_count; move++)
            note_action(committed, move->seat, move->action);
    }
    arena_clear(&arena);
}

static void load_journal(struct committed *committed, const char *entries, size_t length)
{
    static const struct person nobody;
    struct command command;
    struct events events;
    for (size_t size; (size = entry_decode(entries, length, &command)) &&
                      committed_apply(committed, &command, &nobody, &events);) {
        entries += size;
        length -= size;
    }
}

/* An ended table changes hands with no entry, and its archive names nobody. */
static void load_holder(struct committed *committed, int seat, const struct id *holder)
{
    struct id *player = &committed->table.seats[seat].player;
    if (id_equal(player, holder))
        return;
    if (table_has_ended(&committed->table)) {
        *player = *holder;
        recent_restart(&committed->recent, &committed->table);
    } else {
        committed->reassigned |= (uint8_t)(1U << seat);
        committed->heirs[seat] = *holder;
    }
}

bool committed_load(struct committed *committed, const struct stored_table *stored)
{
    *committed = (struct committed){
        .names = {.id = stored->id, .code = stored->code},
        .is_embargoed = stored->is_embargoed,
        .club = stored->club,
        .restored_seq = stored->restored_seq,
    };
    memcpy(committed->names.people, stored->holders, sizeof stored->holders);
    load_archive(committed, stored);
    load_journal(committed, stored->journal, stored->journal_length);
    for (int seat = 0; seat < SEATS; seat++)
        load_holder(committed, seat, &stored->holders[seat].id);
    return committed->table.seq == stored->seq;
}

void committed_clear(struct committed *committed)
{
    recent_clear(&committed->recent);
    buffer_clear(&committed->actions);
}

bool committed_took(const struct committed *committed, int64_t turn, uint8_t seat, action_t action)
{
    return turn >= 1 && (uint64_t)turn <= committed->actions.length && seat < SEATS &&
           (uint8_t)committed->actions.data[turn - 1] == action_byte(seat, action);
}

bool committed_seed_is_exposed(const struct committed *committed)
{
    return committed->table.sealed_seq <= committed->restored_seq;
}
