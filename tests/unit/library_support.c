#include "tests/unit/library_support.h"

#include <stdlib.h>

botifarra_game *library_started(const botifarra_options *options, uint64_t seed)
{
    botifarra_game *game = calloc(1, botifarra_game_size());
    assert_int_equal(botifarra_start(game, options, sizeof *options, seed), BOTIFARRA_OK);
    return game;
}

botifarra_view library_view(const botifarra_game *game)
{
    botifarra_view view;
    botifarra_get_view(game, &view, sizeof view);
    return view;
}

bool library_advance(botifarra_game *game, struct rng *rng)
{
    botifarra_status status = botifarra_step(game);
    if (status == BOTIFARRA_YOUR_TURN) {
        botifarra_view view = library_view(game);
        assert_int_equal(botifarra_act(game, view.legal[rng_below(rng, view.legal_count)]),
                         BOTIFARRA_OK);
    }
    return status != BOTIFARRA_GAME_OVER;
}
