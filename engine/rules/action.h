/* Everything that a seat can do on its turn, as one small number, and its name. */
#ifndef ENGINE_RULES_ACTION_H
#define ENGINE_RULES_ACTION_H

#include "engine/rules/card.h"

/* A card is the action of playing it; the calls follow. Journals store these numbers. */
typedef uint8_t action_t;

enum {
    ACTION_OROS = DECK_SIZE,
    ACTION_COPES,
    ACTION_ESPASES,
    ACTION_BASTOS,
    ACTION_BOTIFARRA,
    ACTION_DELEGATE,
    ACTION_PASS,
    ACTION_CONTRO,
    ACTION_RECONTRO,
    ACTION_SANT_VICENC,
    ACTION_COUNT
};

/* Bit n stands for action n: a card_set is also an action_set, and set_*() serve both. */
typedef uint64_t action_set;

static inline bool action_is_card(action_t action)
{
    return action < DECK_SIZE;
}

static inline action_t action_declaring(enum suit trump)
{
    return (action_t)(ACTION_OROS + trump);
}

/* "9o", "copes", "sant_vicenc"... The action must be below ACTION_COUNT. */
const char *action_name(action_t action);

/* Reads a name in any letter case. */
bool action_parse(const char *name, action_t *action);

#endif
