#include "engine/coach/remarks.h"

static void add(struct reasons *remarks, enum reason_kind kind, bool in_favour, int suit,
                int number)
{
    struct reason remark = reason_of(kind);
    remark.in_favour = in_favour;
    remark.suit = (uint8_t)suit;
    remark.number = (uint8_t)number;
    reasons_add(remarks, remark);
}

static void add_plain(struct reasons *remarks, enum reason_kind kind, bool in_favour)
{
    add(remarks, kind, in_favour, UNSAID, UNSAID);
}

static void add_of_card(struct reasons *remarks, enum reason_kind kind, bool in_favour, card_t card)
{
    struct reason remark = reason_of(kind);
    remark.in_favour = in_favour;
    remark.card = card;
    reasons_add(remarks, remark);
}

static bool holds(card_set cards, enum suit suit, int rank)
{
    return set_has(cards, card_make(suit, rank));
}

static void on_trumps(struct reasons *remarks, card_set cards, enum suit trump)
{
    int length = suit_length(cards, trump);
    int top = 0;
    while (top < RANKS && holds(cards, trump, MANILLA - top))
        top++;
    if (length >= LONG_SUIT)
        add(remarks, REASON_LONG_SUIT, true, trump, length);
    else if (length <= AVERAGE_LENGTH)
        add(remarks, length ? REASON_SHORT_SUIT : REASON_NONE_OF_SUIT, false, trump, length);
    if (top > 0)
        add(remarks, top > 1 ? REASON_TOP_TRUMPS : REASON_TRUMP_MANILLA, true, trump, top);
    else if (length > 0 && !holds(cards, trump, AS))
        add(remarks, REASON_WEAK_TRUMPS, false, trump, UNSAID);

    for (enum suit side = OROS; length > AVERAGE_LENGTH && side < BOTIFARRA; side++) {
        if (suit_length(cards, side) <= 1)
            add(remarks, suit_length(cards, side) ? REASON_SINGLETON : REASON_VOID_SUIT, true, side,
                UNSAID);
    }
}

static void on_guards(struct reasons *remarks, card_set cards)
{
    int before = remarks->count;
    for (enum suit suit = OROS; suit < BOTIFARRA; suit++) {
        if (!guards_suit(cards, suit))
            add(remarks, REASON_UNGUARDED_SUIT, false, suit, UNSAID);
    }
    if (remarks->count == before)
        add_plain(remarks, REASON_ALL_SUITS_GUARDED, true);
}

static void on_strength(struct reasons *remarks, card_set cards)
{
    int manilles = set_count(cards & MANILLES);
    int points = points_in(cards);
    if (manilles != 1)
        add(remarks, manilles ? REASON_MANILLES : REASON_NO_MANILLA, manilles > 0, UNSAID,
            manilles);
    if (points >= STRONG_POINTS)
        add(remarks, REASON_STRONG_HAND, true, UNSAID, points);
    else if (points <= WEAK_POINTS)
        add(remarks, REASON_WEAK_HAND, false, UNSAID, points);
}

/* One manilla is the average, but too few with no trumps to help it. */
static void on_playing_with(struct reasons *remarks, card_set cards, enum suit trump)
{
    if (trump == BOTIFARRA && set_count(cards & MANILLES) == 1)
        add_plain(remarks, REASON_ONE_MANILLA, false);
    if (trump != BOTIFARRA)
        on_trumps(remarks, cards, trump);
    on_strength(remarks, cards);
    if (trump == BOTIFARRA)
        on_guards(remarks, cards);
}

static void on_declaring_at_all(struct reasons *remarks, card_set cards)
{
    enum suit longest = OROS;
    for (enum suit suit = COPES; suit < BOTIFARRA; suit++)
        longest = suit_length(cards, suit) > suit_length(cards, longest) ? suit : longest;
    int length = suit_length(cards, longest);
    if (length >= LONG_SUIT)
        add(remarks, REASON_LONG_SUIT, true, longest, length);
    else
        add(remarks, REASON_NO_LONG_SUIT, false, UNSAID, length);
    on_strength(remarks, cards);
}

static void on_call(struct reasons *remarks, const struct situation *situation, action_t call)
{
    if (call == ACTION_DELEGATE)
        on_declaring_at_all(remarks, situation->cards);
    else
        on_playing_with(remarks, situation->cards,
                        call < ACTION_DELEGATE ? call - ACTION_OROS : situation->open->trump);
    if (call != ACTION_DELEGATE && call != ACTION_PASS)
        return;
    /* What speaks for being bold speaks against these two; but manilles serve any trump. */
    for (struct reason *it = remarks->items; it < remarks->items + remarks->count; it++) {
        if (call == ACTION_DELEGATE && it->kind == REASON_MANILLES)
            it->kind = REASON_MANILLES_HELP_PARTNER;
        else
            it->in_favour = !it->in_favour;
    }
}

/* The partner is winning. Trumping that is a choice only for a seat that has other cards too. */
static void on_partners_trick(struct reasons *remarks, const struct situation *situation,
                              const struct prospect *prospect)
{
    card_set legal = situation->legal;
    bool may_choose = (legal & situation->trumps) && (legal & ~situation->trumps);
    bool is_sure = partner_has_the_trick(situation);
    if (may_choose && prospect->trumps_partner)
        add_plain(remarks, REASON_TRUMPS_PARTNER, false);
    else if (may_choose)
        add_plain(remarks, is_sure ? REASON_PARTNER_HAS_IT : REASON_PARTNER_IS_WINNING, true);
}

static void on_sure_trick(struct reasons *remarks, const struct situation *situation, card_t card)
{
    card_set lower = situation->legal & set_below(card);
    card_set higher = situation->legal & set_above(card) & COUNTING_CARDS;
    bool is_cheapest = !lower || !prospect_after(situation, set_highest(lower)).surely_ours;
    if (situation->open->trick.count > 0 && higher && is_cheapest)
        add_of_card(remarks, REASON_WINS_CHEAPLY, true, set_highest(higher));
    else
        add_plain(remarks, REASON_SURE_TRICK, true);
}

static void on_trick(struct reasons *remarks, const struct situation *situation,
                     const struct prospect *prospect, card_t card)
{
    const struct trick *trick = &situation->open->trick;
    if (partner_has_the_trick(situation)) {
        if (card_points(card) && !prospect->wins && !set_has(situation->trumps, card))
            add_plain(remarks, REASON_POINTS_FOR_PARTNER, true);
    } else if (prospect->surely_ours) {
        on_sure_trick(remarks, situation, card);
    } else if (prospect->wins && !(prospect->threats & set_of_suit_of(card))) {
        add_plain(remarks, REASON_ONLY_TRUMPS_BEAT_IT, true);
    } else if (prospect->surely_theirs && card_points(card)) {
        add_plain(remarks, REASON_POINTS_FOR_OPPONENTS, false);
    } else if (prospect->surely_theirs && (situation->legal & COUNTING_CARDS)) {
        add_plain(remarks, REASON_GIVES_NO_POINTS, true);
    }
    if (prospect->is_ours && prospect->from_a_void && (prospect->wins || card_points(card)))
        add(remarks, REASON_MAY_BE_TRUMPED, false, card_suit(trick->count ? trick->cards[0] : card),
            UNSAID);
}

/* What the card leaves of its own suit. */
static void on_suit_left(struct reasons *remarks, const struct situation *situation, card_t card)
{
    card_set suit = set_of_suit_of(card);
    card_set left = situation->cards & suit & ~set_of(card);
    card_t as = card_make(card_suit(card), AS);
    bool is_a_choice = situation->legal & ~suit;
    bool can_trump = (situation->cards & situation->trumps & ~suit) && (situation->unseen & suit);
    if (is_a_choice && !left && can_trump)
        add(remarks, REASON_MAKES_VOID, true, card_suit(card), UNSAID);
    if (is_a_choice && left == set_of(as) && (situation->opponents & set_above(as)) &&
        situation->open->trick.count > 0)
        add_of_card(remarks, REASON_BARES_AS, false, as);
}

static void on_card(struct reasons *remarks, const struct situation *situation, card_t card)
{
    const struct hand_public *open = situation->open;
    struct prospect prospect = prospect_after(situation, card);
    if (trick_partner_is_winning(&open->trick))
        on_partners_trick(remarks, situation, &prospect);
    on_trick(remarks, situation, &prospect, card);
    if (open->trick.count == 0 && set_has(situation->trumps, card) &&
        (situation->opponents & situation->trumps) &&
        seat_team(open->declarer) == seat_team(open->turn))
        add_plain(remarks, REASON_DRAWS_TRUMPS, true);
    on_suit_left(remarks, situation, card);
}

struct reasons remarks_on(const struct situation *situation, action_t action)
{
    struct reasons remarks = {0};
    if (action_is_card(action))
        on_card(&remarks, situation, action);
    else
        on_call(&remarks, situation, action);
    return remarks;
}
