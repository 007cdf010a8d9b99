/* Games for the targets of the stored formats. An input's first byte chooses the settings. */
#ifndef TESTS_FUZZ_GAMES_H
#define TESTS_FUZZ_GAMES_H

#include "api/base/buffer.h"
#include "api/store/transcript.h"

enum { GAME_OBLIGADA = 1, GAME_BLIND = 2, GAME_ONE_HAND = 4, GAME_OFFLINE = 8 };

struct table_settings game_settings(uint8_t choices);

/* Plays that many turns, and then ends the game one way or another. Appends each entry. */
void game_play(struct transcript *game, int turns, struct buffer *journal);

/* Every seat, and a spectator, can be shown the table. */
void game_check_views(const struct table *table);

/* An ended game is folded, and unfolds to the same moves and the same result. */
void game_check_fold(struct transcript *game);

#endif
