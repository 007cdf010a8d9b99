#include "engine/rules/deck.h"

enum { PACKET = 4 };

int deck_draw(struct byte_source source, int bound)
{
    /* Bytes past the last whole multiple of the bound would favour the small results. */
    int limit = 256 - 256 % bound;
    int byte = source.next(source.state);
    while (byte >= limit)
        byte = source.next(source.state);
    return byte % bound;
}

struct deck deck_shuffled(struct byte_source source)
{
    struct deck deck;
    for (int i = 0; i < DECK_SIZE; i++)
        deck.cards[i] = (card_t)i;
    for (int i = DECK_SIZE - 1; i > 0; i--) {
        int j = deck_draw(source, i + 1);
        card_t moved = deck.cards[i];
        deck.cards[i] = deck.cards[j];
        deck.cards[j] = moved;
    }
    return deck;
}

bool deck_is_whole(const struct deck *deck)
{
    card_set seen = 0;
    for (int i = 0; i < DECK_SIZE; i++) {
        if (deck->cards[i] >= DECK_SIZE)
            return false;
        seen |= set_of(deck->cards[i]);
    }
    return seen == ALL_CARDS;
}

void deck_deal(const struct deck *deck, int dealer, card_set held[SEATS])
{
    for (int seat = 0; seat < SEATS; seat++)
        held[seat] = 0;
    for (int i = 0; i < DECK_SIZE; i++)
        held[seat_right(dealer + i / PACKET)] |= set_of(deck->cards[i]);
}
