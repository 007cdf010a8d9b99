/* A byte of settings, and a folded game: one that unfolds can be shown, and folded again. */
#include "api/store/folded.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/games.h"

static void seed_game(uint8_t choices, int turns)
{
    struct arena arena = {0};
    struct buffer journal = {0};
    struct buffer seed = {0};
    struct transcript game;
    struct table_settings settings = game_settings(choices);
    transcript_init(&game, &settings, &arena);
    game_play(&game, turns, &journal);
    size_t length;
    const uint8_t *folded = folded_encode(&game, &length);
    buffer_append(&seed, &choices, 1);
    buffer_append(&seed, folded, length);
    fuzz_seed(seed.data, seed.length);
    buffer_clear(&seed);
    buffer_clear(&journal);
    arena_clear(&arena);
}

void fuzz_prepare(void)
{
    seed_game(GAME_BLIND, 3);
    seed_game(GAME_ONE_HAND | GAME_OBLIGADA, 60);
    seed_game(GAME_OFFLINE, 70);
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    if (length == 0)
        return false;
    struct transcript game;
    struct table_settings settings = game_settings(bytes[0]);
    transcript_init(&game, &settings, arena);
    if (!folded_decode(bytes + 1, length - 1, &game))
        return false;
    game_check_views(&game.table);
    game_check_fold(&game);
    for (size_t i = 0; i < game.hand_count; i++) {
        struct hand_public outcome = played_hand_outcome(&game.hands[i], &settings.rules);
        require(outcome.phase == HAND_OVER || i + 1 == game.hand_count);
    }
    return true;
}
