/* The learned way to declare and to double. */
#ifndef ENGINE_BOT_CALLS_H
#define ENGINE_BOT_CALLS_H

#include "engine/bot/choices.h"
#include "engine/bot/outlook.h"
#include "engine/bot/weights.h"

/* The multiplier just after this call; for a delegation, what it is on average. */
float calls_multiplier(const struct hand_public *open, action_t call);

/* Values each legal call at the gain that it should bring the team, whatever the score. */
void calls_weigh(const struct weights *weights, const struct hand_public *open, card_set cards,
                 struct choices *choices);

/* Changes those values to the worth of stakes.h. */
void calls_mind_the_score(const struct hand_public *open, const struct game *game,
                          struct choices *choices);

/* The plainest declaration. Of equally long suits, the one with the higher cards. */
action_t calls_longest_suit(card_set cards);

#endif
