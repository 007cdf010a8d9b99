/* Declaring, delegating and doubling. */
#ifndef ENGINE_BOT_CALLS_H
#define ENGINE_BOT_CALLS_H

#include "engine/rules/hand.h"

/* For the seat to act, which holds `cards`, before play begins. */
action_t calls_choose(const struct hand_public *open, card_set cards);

#endif
