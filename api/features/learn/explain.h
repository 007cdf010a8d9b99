/* The rules at work, in words. Each function returns a new {code, text}. */
#ifndef API_FEATURES_LEARN_EXPLAIN_H
#define API_FEATURES_LEARN_EXPLAIN_H

#include "api/base/language.h"
#include "engine/learn/exercises.h"

/* Why the legal cards are the ones that they are. */
json_t *explain_duty(const struct position *at, enum language language);

/* Why a card that is held may not be played, with the `card`. NULL if it may. */
json_t *explain_objection(const struct position *at, card_t card, enum language language);

json_t *explain_pile(const struct pile *pile, enum language language);

/* For the team that took `points`. */
json_t *explain_score(int points, int multiplier, enum language language);

json_t *explain_partner(const struct seats_exercise *seats, enum language language);
json_t *explain_leader(const struct seats_exercise *seats, enum language language);

#endif
