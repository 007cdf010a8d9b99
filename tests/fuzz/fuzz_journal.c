/* A byte of settings, and a journal: whatever the entries say, the table stays a possible one. */
#include <string.h>

#include "api/game/deal.h"
#include "api/store/committed.h"
#include "api/store/entry.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/games.h"
#include "tests/sim/invariants.h"

static void seed_game(uint8_t choices, int turns)
{
    struct arena arena = {0};
    struct buffer journal = {0};
    struct transcript game;
    struct table_settings settings = game_settings(choices);
    transcript_init(&game, &settings, &arena);
    buffer_append(&journal, &choices, 1);
    game_play(&game, turns, &journal);
    fuzz_seed(journal.data, journal.length);
    buffer_clear(&journal);
    arena_clear(&arena);
}

void fuzz_prepare(void)
{
    seed_game(GAME_BLIND, 3);
    seed_game(GAME_OBLIGADA, 60);
    seed_game(GAME_ONE_HAND, 60);
}

static void check_encoding(const struct command *command)
{
    struct command again;
    struct entry entry = entry_encode(command);
    require(entry.length && entry_decode(entry.bytes, entry.length, &again) == entry.length);
    require(memcmp(entry_encode(&again).bytes, entry.bytes, entry.length) == 0);
}

/* It is printed by hand, so nothing else makes sure that it is JSON. */
static void check_update(const struct committed *committed, const struct events *events)
{
    struct view view;
    struct buffer text = {0};
    uint8_t seat = (uint8_t)(committed->table.seq % (SEATS + 1));
    table_view(&committed->table, seat < SEATS ? seat : NO_SEAT, &view);
    frames_print_update(&text, &committed->names, &view, events);
    json_t *update = json_loadb(text.data, text.length, JSON_REJECT_DUPLICATES, NULL);
    require(json_array_size(json_object_get(update, "events")) <= events->count);
    require(json_integer_value(json_object_get(update, "seq")) == committed->table.seq);
    json_decref(update);
    buffer_clear(&text);
}

/* A fold keeps the seeds and not the decks, so it holds only for decks that came from them. */
static bool is_fairly_dealt(const struct table *table, const struct command *command)
{
    if (command->type != COMMAND_START && command->type != COMMAND_DEAL)
        return true;
    struct deal deal = deal_from(&table->deal);
    return memcmp(&deal.deck, &command->deck, sizeof deal.deck) == 0;
}

/* A command that does not apply is passed over, so that one changed byte need not end the game. */
bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    struct transcript game;
    struct table_settings settings = game_settings(length ? bytes[0] & ~GAME_OFFLINE : 0);
    struct committed committed;
    struct command command;
    struct events events;
    bool is_fair = true;
    transcript_init(&game, &settings, arena);
    require(committed_load(&committed, &(struct stored_table){.settings = settings}));
    size_t at = 1;
    for (size_t size; at < length && (size = entry_decode(bytes + at, length - at, &command));) {
        at += size;
        check_encoding(&command);
        if (!committed_apply(&committed, &command, &(struct person){0}, &events))
            continue;
        assert_sound(&committed.table);
        check_update(&committed, &events);
        transcript_follow(&game, &committed.table, &events);
        is_fair = is_fair && is_fairly_dealt(&committed.table, &command);
    }
    game.table = committed.table;
    committed_clear(&committed);
    if (game.table.seq > 0)
        game_check_views(&game.table);
    if (is_fair && table_has_ended(&game.table))
        game_check_fold(&game);
    return at == length && table_has_ended(&game.table);
}
