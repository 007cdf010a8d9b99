/* A saved game less its checksum, which is added: the library and the server must agree on it. */
#include <sodium.h>
#include <string.h>

#include "api/base/memory.h"
#include "api/features/saves/replay.h"
#include "engine/library/save.h"
#include "tests/fuzz/fuzz.h"

static botifarra_game *game;

static botifarra_view view_of_game(void)
{
    botifarra_view view;
    botifarra_get_view(game, &view, sizeof view);
    return view;
}

static void seed_game(botifarra_options options, int steps)
{
    static uint8_t saved[SAVE_MAX_BYTES];
    options.bot_level = BOTIFARRA_BOT_BEGINNER;
    require(botifarra_start(game, &options, sizeof options, (uint64_t)steps) == BOTIFARRA_OK);
    for (int i = 0; i < steps; i++) {
        if (botifarra_step(game) == BOTIFARRA_YOUR_TURN)
            botifarra_act(game, view_of_game().legal[0]);
    }
    fuzz_seed(saved, botifarra_save(game, saved, sizeof saved) - SAVE_CHECKSUM_BYTES);
}

void fuzz_prepare(void)
{
    game = must_alloc(botifarra_game_size());
    seed_game((botifarra_options){.blind_partner = 1}, 1);
    seed_game((botifarra_options){.variant = BOTIFARRA_OBLIGADA}, 70);
    seed_game((botifarra_options){.max_hands = 1}, 60);
}

static void check_restored(const uint8_t *saved, size_t length, struct arena *arena)
{
    uint8_t *again = arena_alloc(arena, length);
    require(botifarra_save(game, again, length) == length && memcmp(again, saved, length) == 0);
    botifarra_view view = view_of_game();
    for (int i = 0; i < view.legal_count; i++)
        require(botifarra_check(game, view.legal[i]) == BOTIFARRA_OK);
}

static bool server_takes(const uint8_t *saved, size_t length, struct arena *arena)
{
    size_t size = sodium_base64_ENCODED_LEN(length, sodium_base64_VARIANT_URLSAFE);
    char *text = sodium_bin2base64(arena_alloc(arena, size), size, saved, length,
                                   sodium_base64_VARIANT_URLSAFE);
    struct request request = {.body = arena_json(arena, json_pack("{ss}", "data", text))};
    struct replay replay;
    bool taken = replay_request(&request, &replay) == OK || fuzz_refused(&request.work.problem);
    require(!taken || arena_json(arena, replay_position_json(&replay)));
    arena_clear(&request.work.arena);
    return taken;
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    botifarra_restore(game, bytes, length);
    uint8_t *saved = memcpy(arena_alloc(arena, length + SAVE_CHECKSUM_BYTES), bytes, length);
    save_seal(saved, length);
    length += SAVE_CHECKSUM_BYTES;
    bool restored = botifarra_restore(game, saved, length) == BOTIFARRA_OK;
    if (restored)
        check_restored(saved, length, arena);
    require(server_takes(saved, length, arena) == restored);
    return restored;
}
