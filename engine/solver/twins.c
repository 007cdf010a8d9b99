#include "engine/solver/twins.h"

enum taker { UNKNOWN, OWN_TEAM, RIVALS };

/* Whether the highest cards of two powers are small ones of the same suit. */
static bool turns_on_small_ranks(card_set one, card_set other)
{
    card_t greatest = set_highest(one | other);
    return set_has(SMALL_CARDS, greatest) && (one & set_of_suit_of(greatest)) &&
           (other & set_of_suit_of(greatest));
}

/* Who takes the trick, whatever the rest play and whatever the ranks of the small cards. */
static enum taker taker_after(const struct position *position, const struct trick *before,
                              card_t card)
{
    struct trick trick = *before;
    int own_side = trick.count % TEAMS;
    trick_add(&trick, position->trump, card);
    enum suit led = card_suit(trick.cards[0]);
    card_set possible[TEAMS] = {0};
    card_set certain[TEAMS] = {0};
    for (int place = 0; place < SEATS; place++) {
        card_set held = position->held[trick_seat(&trick, place)];
        bool played = place < trick.count;
        card_set cards = played ? set_of(trick.cards[place]) : trick_following(&trick, held);
        card_set power = power_of(cards, led, position->trump);
        possible[place % TEAMS] |= power;
        /* The last seat must take the trick if it can; the others may beat with too low a card. */
        certain[place % TEAMS] |= played || place == FOURTH ? power : 0;
    }
    for (int side = 0; side < TEAMS; side++) {
        if (certain[side] > possible[!side] &&
            !turns_on_small_ranks(certain[side], possible[!side]))
            return side == own_side ? OWN_TEAM : RIVALS;
    }
    return UNKNOWN;
}

card_set twins_outdone(const struct position *position, const struct trick *trick, card_set cards,
                       card_set in_play)
{
    card_set outdone = 0;
    card_set twins = twins_within(COUNTING_CARDS, cards, in_play);
    for (; twins; twins &= twins - 1) {
        card_t upper = set_lowest(twins);
        card_t lower = set_highest(in_play & set_below(upper));
        /* With carrego, a sota or cavall that is kept may later be played where a rei may not. */
        if (position->variant == OBLIGADA_WITH_CARREGO && set_has(SOTAS_AND_CAVALLS, lower) &&
            !set_has(SOTAS_AND_CAVALLS, upper))
            continue;
        enum taker taker = taker_after(position, trick, upper);
        outdone |=
            set_if(taker == OWN_TEAM, set_of(lower)) | set_if(taker == RIVALS, set_of(upper));
    }
    return outdone;
}
