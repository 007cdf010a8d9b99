#include "engine/coach/holders.h"

#include "engine/coach/reasons.h"

void holders_add(struct holders *holders, const card_set held[SEATS])
{
    holders->deals++;
    for (int seat = 0; seat < SEATS; seat++) {
        for (card_set rest = held[seat] & TOP_CARDS; rest; rest &= rest - 1)
            holders->counts[set_lowest(rest)][seat]++;
    }
}

int holders_chance(const struct holders *holders, const struct situation *situation, card_t card,
                   int seat)
{
    card_set elsewhere = 0;
    for (int other = seat_right(seat); other != seat; other = seat_right(other))
        elsewhere |= situation->possible[other];
    if (!set_has(situation->possible[seat], card))
        return 0;
    if (!set_has(elsewhere, card))
        return CERTAIN;
    return sampled_chance((float)holders->counts[card][seat] / (float)holders->deals);
}
