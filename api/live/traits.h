/* What a game was, from one seat, as the bits of table_seats.traits. Databases hold these numbers.
 */
#ifndef API_LIVE_TRAITS_H
#define API_LIVE_TRAITS_H

#include "engine/table/table.h"

enum trait {
    TRAIT_WON = 1,
    TRAIT_LOST = 2,
    TRAIT_OBLIGADA = 4,
    TRAIT_RATED = 8,
    TRAIT_OFFLINE = 16,
};

static inline uint8_t traits_of(const struct table *table, int seat)
{
    int winner = table->game.over ? game_winner(&table->game) : DRAW;
    int result = winner == seat_team(seat) ? TRAIT_WON : TRAIT_LOST;
    return (uint8_t)((winner == DRAW ? 0 : result) |
                     (table->settings.rules.variant == OBLIGADA ? TRAIT_OBLIGADA : 0) |
                     (table->rated ? TRAIT_RATED : 0) |
                     (table->settings.offline ? TRAIT_OFFLINE : 0));
}

#endif
