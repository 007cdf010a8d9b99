#include "engine/coach/mistakes.h"

#include "engine/coach/situation.h"

static enum mistake_kind of_call(action_t call, action_t choice)
{
    if (call >= ACTION_PASS)
        return call == ACTION_PASS ? MISTAKE_MISSED_DOUBLE : MISTAKE_RASH_DOUBLE;
    if (call == ACTION_BOTIFARRA || choice == ACTION_BOTIFARRA)
        return call == ACTION_BOTIFARRA ? MISTAKE_RASH_BOTIFARRA : MISTAKE_MISSED_BOTIFARRA;
    if (call == ACTION_DELEGATE || choice == ACTION_DELEGATE)
        return call == ACTION_DELEGATE ? MISTAKE_TIMID_DELEGATION : MISTAKE_MISSED_DELEGATION;
    return MISTAKE_WRONG_TRUMP;
}

static enum mistake_kind of_lead(const struct situation *situation, card_t card, card_t choice)
{
    bool leads_trump = set_has(situation->trumps, card);
    if (card_points(card) > card_points(choice) && !is_master(situation, card))
        return MISTAKE_EXPOSED_CARD;
    if (leads_trump != set_has(situation->trumps, choice))
        return leads_trump ? MISTAKE_RASH_TRUMP_LEAD : MISTAKE_MISSED_TRUMP_LEAD;
    if (is_master(situation, card) != is_master(situation, choice))
        return is_master(situation, card) ? MISTAKE_EARLY_MASTER : MISTAKE_UNPLAYED_MASTER;
    return MISTAKE_WRONG_LEAD;
}

static enum mistake_kind of_following(const struct situation *situation, card_t card, card_t choice)
{
    struct prospect taken = prospect_after(situation, card);
    struct prospect better = prospect_after(situation, choice);
    bool is_same_suit = card_suit(card) == card_suit(choice);
    if (taken.trumps_partner && !better.trumps_partner)
        return MISTAKE_TRUMPED_PARTNER;
    if (taken.wins || better.wins) {
        bool is_higher = is_same_suit ? card > choice : taken.wins;
        return is_higher ? MISTAKE_PLAYED_TOO_HIGH : MISTAKE_PLAYED_TOO_LOW;
    }
    if (card_points(card) < card_points(choice) && !better.surely_theirs)
        return MISTAKE_MISSED_LOADING;
    if (card_points(card) > card_points(choice) && !taken.surely_ours)
        return MISTAKE_GAVE_POINTS;
    return MISTAKE_WRONG_DISCARD;
}

enum mistake_kind mistake_kind_of(const struct outlook *outlook, action_t action, action_t choice)
{
    if (!action_is_card(action))
        return of_call(action, choice);
    struct situation situation = situation_of(outlook);
    return outlook->open.trick.count ? of_following(&situation, action, choice)
                                     : of_lead(&situation, action, choice);
}
