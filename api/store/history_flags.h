/* What a game was, from one seat, as the bits of table_seats.traits. Databases hold these numbers.
 */
#ifndef API_STORE_HISTORY_FLAGS_H
#define API_STORE_HISTORY_FLAGS_H

#include "engine/table/table.h"

enum history_flag {
    HISTORY_WON = 1,
    HISTORY_LOST = 2,
    HISTORY_OBLIGADA = 4,
    HISTORY_RATED = 8,
    HISTORY_OFFLINE = 16,
};

static inline uint8_t history_flags_of(const struct table *table, int seat)
{
    int winner = table->game.over ? game_winner(&table->game) : DRAW;
    int result = winner == seat_team(seat) ? HISTORY_WON : HISTORY_LOST;
    return (uint8_t)((winner == DRAW ? 0 : result) |
                     (table->settings.rules.variant == OBLIGADA ? HISTORY_OBLIGADA : 0) |
                     (table->rated ? HISTORY_RATED : 0) |
                     (table->settings.offline ? HISTORY_OFFLINE : 0));
}

#endif
