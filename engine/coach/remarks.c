#include "engine/coach/remarks.h"

#include <assert.h>

/* An average hand has three cards of each suit, one manilla, and 15 points in its cards. */
enum { AVERAGE_LENGTH = 3, LONG_SUIT = 5, WEAK_POINTS = 12, STRONG_POINTS = 19 };

static void add(struct remarks *remarks, enum remark_kind kind, bool in_favour, enum suit suit,
                int number)
{
    assert(remarks->count < MAX_REMARKS);
    remarks->items[remarks->count++] =
        (struct remark){kind, in_favour, (uint8_t)suit, (uint8_t)number};
}

static int length_of(card_set cards, enum suit suit)
{
    return set_count(cards & set_of_suit(suit));
}

static bool holds(card_set cards, enum suit suit, int rank)
{
    return set_has(cards, card_make(suit, rank));
}

static void on_trumps(struct remarks *remarks, card_set cards, enum suit trump)
{
    int length = length_of(cards, trump);
    int top = 0;
    while (top < RANKS && holds(cards, trump, MANILLA - top))
        top++;
    if (length >= LONG_SUIT)
        add(remarks, REMARK_LONG_SUIT, true, trump, length);
    else if (length <= AVERAGE_LENGTH)
        add(remarks, length ? REMARK_SHORT_SUIT : REMARK_NONE_OF_SUIT, false, trump, length);
    if (top > 0)
        add(remarks, top > 1 ? REMARK_TOP_TRUMPS : REMARK_TRUMP_MANILLA, true, trump, top);
    else if (length > 0 && !holds(cards, trump, AS))
        add(remarks, REMARK_WEAK_TRUMPS, false, trump, 0);

    for (enum suit side = OROS; length > AVERAGE_LENGTH && side < BOTIFARRA; side++) {
        if (length_of(cards, side) <= 1)
            add(remarks, length_of(cards, side) ? REMARK_SINGLETON : REMARK_VOID_SUIT, true, side,
                0);
    }
}

/* It has a card that will win a round before it has to be played under a higher one. */
static bool guards(card_set cards, enum suit suit)
{
    card_set held = cards & set_of_suit(suit);
    int above = held ? set_count(set_above(set_highest(held))) : RANKS;
    return above <= MANILLA - REI && set_count(held) > above;
}

static void on_guards(struct remarks *remarks, card_set cards)
{
    int before = remarks->count;
    for (enum suit suit = OROS; suit < BOTIFARRA; suit++) {
        if (!guards(cards, suit))
            add(remarks, REMARK_UNGUARDED_SUIT, false, suit, 0);
    }
    if (remarks->count == before)
        add(remarks, REMARK_ALL_SUITS_GUARDED, true, OROS, 0);
}

static void on_strength(struct remarks *remarks, card_set cards)
{
    int manilles = set_count(cards & MANILLES);
    int points = 0;
    for (card_set rest = cards; rest; rest &= rest - 1)
        points += card_points(set_lowest(rest));
    if (manilles != 1)
        add(remarks, manilles ? REMARK_MANILLES : REMARK_NO_MANILLA, manilles > 0, OROS, manilles);
    if (points >= STRONG_POINTS)
        add(remarks, REMARK_STRONG_HAND, true, OROS, points);
    else if (points <= WEAK_POINTS)
        add(remarks, REMARK_WEAK_HAND, false, OROS, points);
}

/* One manilla is the average, but too few with no trumps to help it. */
static void on_playing_with(struct remarks *remarks, card_set cards, enum suit trump)
{
    if (trump == BOTIFARRA && set_count(cards & MANILLES) == 1)
        add(remarks, REMARK_ONE_MANILLA, false, OROS, 1);
    if (trump != BOTIFARRA)
        on_trumps(remarks, cards, trump);
    on_strength(remarks, cards);
    if (trump == BOTIFARRA)
        on_guards(remarks, cards);
}

static void on_declaring_at_all(struct remarks *remarks, card_set cards)
{
    enum suit longest = OROS;
    for (enum suit suit = COPES; suit < BOTIFARRA; suit++)
        longest = length_of(cards, suit) > length_of(cards, longest) ? suit : longest;
    bool is_long = length_of(cards, longest) >= LONG_SUIT;
    add(remarks, is_long ? REMARK_LONG_SUIT : REMARK_NO_LONG_SUIT, is_long, longest,
        length_of(cards, longest));
    on_strength(remarks, cards);
}

static void on_call(struct remarks *remarks, const struct outlook *outlook, action_t call)
{
    if (call == ACTION_DELEGATE)
        on_declaring_at_all(remarks, outlook->cards);
    else
        on_playing_with(remarks, outlook->cards,
                        call < ACTION_DELEGATE ? call - ACTION_OROS : outlook->open.trump);
    /* What speaks for being bold speaks against these two. */
    for (int i = 0; (call == ACTION_DELEGATE || call == ACTION_PASS) && i < remarks->count; i++)
        remarks->items[i].in_favour = !remarks->items[i].in_favour;
}

/* What the opponents who have yet to play to a trick may do to it. */
struct threat {
    card_set beaters;
    bool from_a_void;
};

static struct threat threat_to(const struct trick *trick, const struct inference *inference)
{
    struct threat threat = {0};
    for (int i = trick->count; i < SEATS; i += TEAMS) {
        card_set possible = inference->possible[trick_seat(trick, i)];
        threat.beaters |= possible & trick->beaters;
        threat.from_a_void |=
            (possible & trick->beaters) && !(possible & set_of_suit_of(trick->cards[0]));
    }
    return threat;
}

static void on_lead(struct remarks *remarks, const struct hand_public *open,
                    const struct inference *inference, card_t card)
{
    card_set opponents = inference->possible[seat_right(open->turn)] |
                         inference->possible[seat_partner(seat_right(open->turn))];
    if (card_suit(card) == open->trump && (opponents & set_of_suit_of(card)) &&
        seat_team(open->declarer) == seat_team(open->turn))
        add(remarks, REMARK_DRAWS_TRUMPS, true, OROS, 0);
}

static void on_card(struct remarks *remarks, const struct hand_public *open,
                    const struct inference *inference, card_t card)
{
    struct trick trick = open->trick;
    trick_add(&trick, open->trump, card);
    struct threat threat = threat_to(&trick, inference);
    bool is_winning = trick_winner(&trick) == open->turn;
    bool is_ours = seat_team(trick_winner(&trick)) == seat_team(open->turn);
    bool partner_has_played = trick.count > TEAMS;
    enum suit led = card_suit(trick.cards[0]);

    if (is_winning && !threat.beaters)
        add(remarks, REMARK_SURE_TRICK, true, led, 0);
    else if (is_winning && !(threat.beaters & set_of_suit_of(card)))
        add(remarks, REMARK_ONLY_TRUMPS_BEAT, true, card_suit(card), 0);
    else if (card_points(card) && is_ours && !threat.beaters)
        add(remarks, REMARK_POINTS_FOR_PARTNER, true, led, 0);
    else if (card_points(card) && !is_ours && partner_has_played)
        add(remarks, REMARK_POINTS_FOR_OPPONENTS, false, led, 0);
    if (is_ours && threat.from_a_void && (is_winning || card_points(card)))
        add(remarks, REMARK_MAY_BE_TRUMPED, false, led, 0);
    if (trick.count == 1)
        on_lead(remarks, open, inference, card);
}

struct remarks remarks_on(const struct outlook *outlook, const struct inference *inference,
                          action_t action)
{
    struct remarks remarks = {0};
    if (action_is_card(action))
        on_card(&remarks, &outlook->open, inference, action);
    else
        on_call(&remarks, outlook, action);
    return remarks;
}
