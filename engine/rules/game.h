/* One game: its score from hand to hand, and when it ends. */
#ifndef ENGINE_RULES_GAME_H
#define ENGINE_RULES_GAME_H

#include "engine/rules/hand.h"

/* Hands of 36 to 36 could go on for ever; this one is the last whatever the rules say. */
enum { GAME_MAX_HANDS = 999 };

enum { DRAW = -1 };

/* A new game is all zeros. */
struct game {
    uint16_t score[TEAMS];
    uint16_t hands_scored;
    bool over;
};

/* Adds a hand that is over. `played_ms` is how long the game has run, for `max_minutes`. */
void game_score_hand(struct game *game, const struct hand_public *hand, int64_t played_ms);

/* The number of the hand that ends it, unless the target or the clock does first, or it is tied. */
int game_last_hand(const struct game *game, const struct rules *rules);

/* False while a tie has to be played on. */
bool game_may_end(const struct game *game, const struct rules *rules);

/* The team with the higher score, or DRAW. */
int game_winner(const struct game *game);

#endif
