#include "engine/solver/sure.h"

/* Those of `cards` that are above all of `rivals`, within one suit. */
static card_set masters_of(card_set cards, card_set rivals)
{
    return cards & (ALL_CARDS << set_highest(rivals << 1 | 1));
}

struct bound sure_from_trumps(const struct position *position, int seat)
{
    card_set trumps = set_of_suit(position->trump) & position->live;
    card_set own = position->held[seat] & trumps;
    card_set partners = position->held[seat_partner(seat)] & trumps;
    card_set rivals = trumps ^ own ^ partners;
    card_set masters = masters_of(own | partners, rivals);
    if (!masters)
        return (struct bound){0};
    int tricks = greater(set_count(masters & own), set_count(masters & partners));
    return (struct bound){set_if(rivals != 0, ranked_from(set_lowest(masters))),
                          tricks + suit_points(masters, position->trump)};
}

/* Who still has trumps once the leader has played those that are masters. */
struct ruffers {
    bool right;
    bool partner;
    bool left;
    card_set ranked;
};

static struct ruffers ruffers_after_drawing(const struct position *position, int leader)
{
    card_set trumps = set_of_suit(position->trump) & position->live;
    const card_set *held = position->held;
    int rounds =
        set_count(masters_of(held[leader] & trumps, trumps & ~held[leader]) & COUNTING_CARDS);
    return (struct ruffers){
        .right = set_count(held[seat_right(leader)] & trumps) > rounds,
        .partner = set_count(held[seat_partner(leader)] & trumps) > rounds,
        .left = set_count(held[seat_partner(seat_right(leader))] & trumps) > rounds,
    };
}

struct bound sure_from_cashing(const struct position *position, int leader)
{
    const card_set *held = position->held;
    struct ruffers ruffers = ruffers_after_drawing(position, leader);
    card_set partners = held[seat_partner(leader)] & ~set_of_suit(position->trump);
    /* A partner with nothing but trumps left would have to take the lead away. */
    int rounds = ruffers.partner ? set_count(partners) : HAND_SIZE;
    struct bound sure = {0};
    for (int suit = 0; suit < SUITS; suit++) {
        card_set live = position->live & set_of_suit(suit) & ~set_of_suit(position->trump);
        card_set masters = masters_of(held[leader] & live, live & ~held[leader]);
        card_set right = held[seat_right(leader)] & live;
        card_set left = held[seat_partner(seat_right(leader))] & live;
        card_set gifts = partners & live;
        card_set taken = 0;
        for (; masters && rounds && (right || !ruffers.right) && (left || !ruffers.left);
             rounds--) {
            card_t card = set_highest(masters);
            card_set gift = gifts & set_of(set_highest(gifts | 1));
            sure.ranked |= set_if((right | left | gifts) != 0, ranked_from(card));
            sure.points++;
            taken |= set_of(card) | gift | (right & -right) | (left & -left);
            masters ^= set_of(card);
            gifts ^= gift;
            right &= right - 1;
            left &= left - 1;
        }
        sure.points += suit_points(taken, suit);
    }
    return sure;
}
