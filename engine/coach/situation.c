#include "engine/coach/situation.h"

struct situation situation_of(const struct outlook *outlook)
{
    const struct hand_public *open = &outlook->open;
    struct inference inference;
    inference_from(outlook, &inference);
    struct situation situation = {
        .outlook = outlook,
        .open = open,
        .cards = outlook->cards,
        .legal = outlook_legal(outlook),
        .trumps = open->declarer == NO_SEAT ? 0 : set_of_suit(open->trump),
    };
    for (int seat = 0; seat < SEATS; seat++) {
        card_set possible = situation.possible[seat] = inference.possible[seat];
        situation.unseen |= possible;
        situation.opponents |= set_if(seat_team(seat) != seat_team(open->turn), possible);
    }
    return situation;
}

struct prospect prospect_after(const struct situation *situation, card_t card)
{
    const struct hand_public *open = situation->open;
    struct trick trick = open->trick;
    trick_add(&trick, open->trump, card);
    card_set led = set_of_suit_of(trick.cards[0]);
    struct prospect prospect = {
        .wins = trick_winner(&trick) == open->turn,
        .is_ours = seat_team(trick_winner(&trick)) == seat_team(open->turn),
    };
    for (int i = trick.count; i < SEATS; i += TEAMS) {
        card_set possible = situation->possible[trick_seat(&trick, i)];
        prospect.threats |= possible & trick.beaters;
        prospect.from_a_void |= (possible & trick.beaters) && !(possible & led);
    }
    bool partner_has_played = trick.count > TEAMS;
    prospect.surely_ours = prospect.is_ours && !prospect.threats;
    prospect.surely_theirs = !prospect.is_ours && partner_has_played;
    prospect.trumps_partner =
        trick_partner_is_winning(&open->trick) && set_has(situation->trumps & ~led, card);
    return prospect;
}

bool partner_has_the_trick(const struct situation *situation)
{
    const struct trick *trick = &situation->open->trick;
    bool is_last = trick->count == SEATS - 1;
    return trick_partner_is_winning(trick) &&
           (is_last || !(situation->possible[seat_right(situation->open->turn)] & trick->beaters));
}

int points_in(card_set cards)
{
    int points = 0;
    for (card_set rest = cards & COUNTING_CARDS; rest; rest &= rest - 1)
        points += card_points(set_lowest(rest));
    return points;
}

bool guards_suit(card_set cards, enum suit suit)
{
    card_set held = cards & set_of_suit(suit);
    int above = held ? set_count(set_above(set_highest(held))) : RANKS;
    return above <= MANILLA - REI && set_count(held) > above;
}
