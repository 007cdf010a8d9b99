/* What the result of a hand is worth, given the game's score. */
#ifndef ENGINE_BOT_STAKES_H
#define ENGINE_BOT_STAKES_H

#include "engine/rules/game.h"

struct stakes {
    const struct rules *rules;
    const struct game *game;
    int team;
};

/*
 * The team's chance of winning the game if this hand moves the score by `gain` its way, plus a
 * trifle for the gain itself, so that worth never stops rising with it.
 */
float stakes_worth(const struct stakes *stakes, float gain);

/* The same for a hand that is yet to be played, with this expected margin over 36. */
float stakes_expected(const struct stakes *stakes, float margin, float multiplier);

/* About what one point of gain adds to the worth, at this multiplier. */
float stakes_of_a_point(const struct stakes *stakes, float multiplier);

/* The same for one more point lost in a hand that is lost anyway. */
float stakes_of_a_further_loss(const struct stakes *stakes, float multiplier);

#endif
