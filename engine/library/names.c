/* The public functions that need no game: cards, and the names of actions and statuses. */
#include "engine/library/match.h"

/* The header repeats these numbers so as to stand alone, and they cross it untranslated. */
#define SAME(public, ours) _Static_assert((int)(public) == (int)(ours), #public " has moved")
SAME(BOTIFARRA_BASTOS, BASTOS);
SAME(BOTIFARRA_NO_TRUMPS, BOTIFARRA);
SAME(BOTIFARRA_CALL_OROS, ACTION_OROS);
SAME(BOTIFARRA_CALL_DELEGATE, ACTION_DELEGATE);
SAME(BOTIFARRA_CALL_SANT_VICENC, ACTION_SANT_VICENC);
SAME(BOTIFARRA_OBLIGADA, OBLIGADA);
SAME(BOTIFARRA_MAX_FIXED_HANDS, MAX_HANDS_WITH_NO_TARGET);
SAME(BOTIFARRA_MAX_EXTRA_HANDS, MAX_EXTRA_HANDS);
SAME(BOTIFARRA_SANT_VICENC_SUITS_ONLY, SANT_VICENC_SUITS_ONLY);
SAME(BOTIFARRA_SANT_VICENC_NEVER, SANT_VICENC_NEVER);
SAME(BOTIFARRA_DOUBLING_2_3_4, DOUBLING_2_3_4);
SAME(BOTIFARRA_BOT_EXPERT - BOTIFARRA_BOT_BEGINNER, BOT_EXPERT);
SAME(BOTIFARRA_MAX_HANDS, GAME_MAX_HANDS);

static const int32_t number_of_rank[RANKS] = {2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 1, 9};

static bool is_card(botifarra_action action)
{
    return action >= 0 && action < DECK_SIZE;
}

botifarra_action botifarra_card(int32_t suit, int32_t number)
{
    for (int rank = 0; rank < RANKS && suit >= 0 && suit < SUITS; rank++) {
        if (number_of_rank[rank] == number)
            return card_make(suit, rank);
    }
    return BOTIFARRA_NONE;
}

int32_t botifarra_card_suit(botifarra_action card)
{
    return is_card(card) ? (int32_t)card_suit((card_t)card) : BOTIFARRA_NONE;
}

int32_t botifarra_card_number(botifarra_action card)
{
    return is_card(card) ? number_of_rank[card_rank((card_t)card)] : BOTIFARRA_NONE;
}

int32_t botifarra_card_points(botifarra_action card)
{
    return is_card(card) ? card_points((card_t)card) : BOTIFARRA_NONE;
}

const char *botifarra_action_name(botifarra_action action)
{
    return action >= 0 && action < ACTION_COUNT ? action_name((action_t)action) : "";
}

botifarra_action botifarra_action_named(const char *name)
{
    action_t action;
    return action_parse(name, &action) ? action : BOTIFARRA_NONE;
}

const char *botifarra_status_name(botifarra_status status)
{
    static const char *const names[] = {
        [BOTIFARRA_OK] = "ok",
        [BOTIFARRA_NOT_OFFERED] = "not_offered",
        [BOTIFARRA_NOT_IN_HAND] = "not_in_hand",
        [BOTIFARRA_MUST_FOLLOW_SUIT] = "must_follow_suit",
        [BOTIFARRA_MUST_BEAT] = "must_beat",
        [BOTIFARRA_MUST_PLAY_LOWEST] = "must_play_lowest",
        [BOTIFARRA_NOT_YOUR_TURN] = "not_your_turn",
        [BOTIFARRA_YOUR_TURN] = "your_turn",
        [BOTIFARRA_GAME_OVER] = "game_over",
        [BOTIFARRA_INVALID_OPTIONS] = "invalid_options",
        [BOTIFARRA_NOT_A_SAVE] = "not_a_save",
        [BOTIFARRA_SAVE_DAMAGED] = "save_damaged",
        [BOTIFARRA_SAVE_TOO_NEW] = "save_too_new",
        [BOTIFARRA_SAVE_ILLEGAL] = "save_illegal",
    };
    bool listed = (uint32_t)status < sizeof names / sizeof *names && names[status];
    return listed ? names[status] : "unknown";
}
