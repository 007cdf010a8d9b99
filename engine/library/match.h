/* The position of an offline game. Play and the replay of a save both move it, in the same way. */
#ifndef ENGINE_LIBRARY_MATCH_H
#define ENGINE_LIBRARY_MATCH_H

#include "engine/library/botifarra.h"
#include "engine/table/table.h"

/* Two bits for each card: the seat that was dealt it. */
enum { MATCH_DEAL_BYTES = DECK_SIZE / 4 };

/* A game's last card is played, wins a trick, scores a hand and ends the game. */
enum { MATCH_MAX_EVENTS = 4 };

struct match_setup {
    struct rules rules;
    uint8_t bot_level; /* enum bot_level */
    uint8_t first_dealer;
    uint64_t seed;
};

struct match {
    struct match_setup setup;
    struct game game;
    uint16_t hand_number; /* 0 before the first deal */
    struct hand hand;
    uint8_t event_count;
    botifarra_event events[MATCH_MAX_EVENTS]; /* of the last deal or action */
};

bool match_setup_is_valid(const struct match_setup *setup);

int match_first_dealer(uint64_t seed);

bool match_awaits_deal(const struct match *match);

/* The next hand's deal, from the seed and the hand's number: restoring a game changes no deal. */
void match_draw_deal(const struct match *match, uint8_t deal[MATCH_DEAL_BYTES]);

/* It must await one. False, with no change, unless each seat gets twelve cards. */
bool match_deal(struct match *match, const uint8_t deal[MATCH_DEAL_BYTES]);

/* These three are for the seat to act, and need a hand in play. */
enum legality match_check(const struct match *match, action_t action);
void match_apply(struct match *match, action_t action);
action_t match_bot_choice(const struct match *match);

/* How many calls and cards the hand has had. */
int match_actions_in_hand(const struct match *match);

#endif
