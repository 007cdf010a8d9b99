#include "engine/coach/customs.h"

#include "engine/bot/calls.h"

/* Of two actions, it prefers the one that it marks higher. */
struct custom {
    int (*mark)(const struct situation *situation, action_t action);
    enum reason_kind kind;
    bool is_firm;
    enum reason_kind departure; /* of a firm one */
};

static card_set own_suit(const struct situation *situation, card_t card)
{
    return situation->cards & set_of_suit_of(card);
}

static int manilla_from_as(const struct situation *situation, action_t card)
{
    return card_rank(card) == MANILLA && set_has(situation->cards, card - 1);
}

/* The suit has been led just once, and by the partner. */
static int returns_suit(const struct situation *situation, action_t card)
{
    const struct hand_public *open = situation->open;
    int leads = 0;
    bool is_partners = false;
    for (const struct trick *it = open->tricks; it < open->tricks + open->trick_count; it++) {
        bool is_of_suit = card_suit(it->cards[0]) == card_suit(card);
        leads += is_of_suit;
        is_partners |= is_of_suit && it->leader == seat_partner(open->turn);
    }
    return leads == 1 && is_partners;
}

static int leads_master(const struct situation *situation, action_t card)
{
    return is_master(situation, card);
}

static int top_master(const struct situation *situation, action_t card)
{
    return is_master(situation, card) && card == set_highest(own_suit(situation, card));
}

static int risks_no_points(const struct situation *situation, action_t card)
{
    bool is_safe = situation->open->trick.count ? prospect_after(situation, card).surely_ours
                                                : is_master(situation, card);
    return is_safe ? 0 : -card_points(card);
}

static int keeps_trumps(const struct situation *situation, action_t card)
{
    return !set_has(situation->trumps, card);
}

static int from_long_suit(const struct situation *situation, action_t card)
{
    return set_count(own_suit(situation, card));
}

static int toward_void(const struct situation *situation, action_t card)
{
    return situation->cards & situation->trumps ? -from_long_suit(situation, card) : 0;
}

static int from_weak_suit(const struct situation *situation, action_t card)
{
    return -points_in(own_suit(situation, card));
}

static int lowest_card(const struct situation *situation, action_t card)
{
    (void)situation;
    return -card_rank(card);
}

static int spares_partner(const struct situation *situation, action_t card)
{
    return !prospect_after(situation, card).trumps_partner;
}

static int loads_points(const struct situation *situation, action_t card)
{
    bool loads = partner_has_the_trick(situation) && !prospect_after(situation, card).wins;
    return loads && !set_has(situation->trumps, card) ? card_points(card) : 0;
}

static int secures_trick(const struct situation *situation, action_t card)
{
    return prospect_after(situation, card).surely_ours;
}

static int long_trumps(const struct situation *situation, action_t call)
{
    return suit_length(situation->cards, call - ACTION_OROS);
}

static bool is_strong_everywhere(card_set cards)
{
    bool is_guarded = true;
    for (enum suit suit = OROS; suit < BOTIFARRA; suit++)
        is_guarded &= guards_suit(cards, suit);
    return set_count(cards & MANILLES) >= 3 || (is_guarded && points_in(cards) >= STRONG_POINTS);
}

/* Name a long, strong suit; with strength everywhere, botifarra; with neither, delegate. */
static int taught_call(const struct situation *situation, action_t call)
{
    card_set cards = situation->cards;
    card_set suit = cards & set_of_suit(calls_longest_suit(cards) - ACTION_OROS);
    bool is_headed = card_rank(set_highest(suit)) >= AS;
    bool is_longest = call < ACTION_BOTIFARRA && long_trumps(situation, call) == set_count(suit);
    if (set_count(suit) > LONG_SUIT)
        return is_longest;
    if (is_strong_everywhere(cards))
        return call == ACTION_BOTIFARRA;
    if ((set_count(suit) == LONG_SUIT && is_headed) || !set_has(situation->legal, ACTION_DELEGATE))
        return is_longest;
    return call == ACTION_DELEGATE && set_count(suit) < LONG_SUIT;
}

static int low_stake(const struct situation *situation, action_t call)
{
    (void)situation;
    return call != ACTION_BOTIFARRA && call < ACTION_CONTRO;
}

static int delegates(const struct situation *situation, action_t call)
{
    (void)situation;
    return call == ACTION_DELEGATE;
}

static int strong_trumps(const struct situation *situation, action_t call)
{
    return points_in(situation->cards & set_of_suit(call - ACTION_OROS));
}

static int first_listed(const struct situation *situation, action_t action)
{
    (void)situation;
    return -action;
}

/* The first that marks two actions apart decides. Each list ends in one that always does. */
static const struct custom for_leading[] = {
    {manilla_from_as, REASON_TIE_MANILLA_FIRST, true, REASON_DEPARTS_MANILLA_FIRST},
    {returns_suit, REASON_TIE_RETURN_SUIT, true, REASON_DEPARTS_RETURN_SUIT},
    {.mark = leads_master, .kind = REASON_TIE_MASTER_FIRST},
    {.mark = top_master, .kind = REASON_TIE_TOP_MASTER},
    {.mark = risks_no_points, .kind = REASON_TIE_KEEP_POINTS},
    {.mark = keeps_trumps, .kind = REASON_TIE_KEEP_TRUMPS},
    {.mark = from_long_suit, .kind = REASON_TIE_LONG_LEAD},
    {.mark = from_weak_suit, .kind = REASON_TIE_WEAK_SUIT},
    {.mark = lowest_card, .kind = REASON_TIE_LOWEST},
    {.mark = first_listed, .kind = REASON_TIE_ANY},
};

static const struct custom for_following[] = {
    {spares_partner, REASON_TIE_SPARE_PARTNER, true, REASON_DEPARTS_SPARE_PARTNER},
    {loads_points, REASON_TIE_LOAD_POINTS, true, REASON_DEPARTS_LOAD_POINTS},
    {.mark = secures_trick, .kind = REASON_TIE_SECURE_TRICK},
    {.mark = keeps_trumps, .kind = REASON_TIE_KEEP_TRUMPS},
    {.mark = risks_no_points, .kind = REASON_TIE_KEEP_POINTS},
    {.mark = toward_void, .kind = REASON_TIE_SHORT_SUIT},
    {.mark = from_weak_suit, .kind = REASON_TIE_WEAK_SUIT},
    {.mark = lowest_card, .kind = REASON_TIE_LOWEST},
    {.mark = first_listed, .kind = REASON_TIE_ANY},
};

static const struct custom for_declaring[] = {
    {taught_call, REASON_TIE_TAUGHT_CALL, true, REASON_DEPARTS_TAUGHT_CALL},
    {.mark = low_stake, .kind = REASON_TIE_LOW_STAKE},
    {.mark = delegates, .kind = REASON_TIE_DELEGATE},
    {.mark = long_trumps, .kind = REASON_TIE_LONG_TRUMPS},
    {.mark = strong_trumps, .kind = REASON_TIE_STRONG_TRUMPS},
    {.mark = first_listed, .kind = REASON_TIE_ANY},
};

static const struct custom for_doubling[] = {{.mark = low_stake, .kind = REASON_TIE_LOW_STAKE}};

static const struct custom *customs_for(const struct hand_public *open)
{
    if (open->phase == HAND_PLAYING)
        return open->trick.count ? for_following : for_leading;
    return open->phase == HAND_DECLARING ? for_declaring : for_doubling;
}

static const struct custom *deciding(const struct situation *situation, action_t action,
                                     action_t other)
{
    const struct custom *custom = customs_for(situation->open);
    while (custom->mark(situation, action) == custom->mark(situation, other))
        custom++;
    return custom;
}

bool custom_prefers(const struct situation *situation, action_t action, action_t other)
{
    const struct custom *custom = deciding(situation, action, other);
    return custom->mark(situation, action) > custom->mark(situation, other);
}

enum reason_kind custom_between(const struct situation *situation, action_t action, action_t other)
{
    return deciding(situation, action, other)->kind;
}

action_set custom_asks_for(const struct situation *situation, action_t action,
                           enum reason_kind *departure)
{
    for (const struct custom *custom = customs_for(situation->open); custom->is_firm; custom++) {
        action_set asked = 0;
        for (action_set rest = situation->legal; rest; rest &= rest - 1)
            asked |=
                set_if(custom->mark(situation, set_lowest(rest)) > 0, set_of(set_lowest(rest)));
        /* One that every action meets teaches nothing here. */
        if (asked && asked != situation->legal) {
            *departure = custom->departure;
            return set_if(!set_has(asked, action), asked);
        }
    }
    return 0;
}
