/* Short ways to make and move the games of the public header. */
#ifndef TESTS_UNIT_LIBRARY_SUPPORT_H
#define TESTS_UNIT_LIBRARY_SUPPORT_H

#include "engine/library/botifarra.h"
#include "tests/unit/engine_support.h"

/* On the heap, where the sanitizers know its exact size. The caller frees it. */
botifarra_game *library_started(const botifarra_options *options, uint64_t seed);

botifarra_view library_view(const botifarra_game *game);

/* One step, or any legal action of the player's. False once the game is over. */
bool library_advance(botifarra_game *game, struct rng *rng);

#endif
