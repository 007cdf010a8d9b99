/* The coach in words, from coach.yaml in api/words. */
#ifndef ENGINE_COACH_WORDING_H
#define ENGINE_COACH_WORDING_H

#include "engine/coach/advice.h"
#include "engine/coach/mistakes.h"
#include "engine/words/words.h"

/* "Lead the 4 of cups." */
struct words word_instruction(const struct outlook *outlook, action_t choice,
                              enum language language);

/* The choice, against its rival. */
struct words word_summary(const struct outlook *outlook, const struct advice *advice,
                          enum language language);

/* `choice` is that of the advice which gave the reason. */
struct words word_reason(const struct reason *reason, action_t choice, enum language language);

/* Seats are named as `viewer` sees them. */
struct words word_deduction(const struct deduction *deduction, int viewer, enum language language);

/* What `taken` gave up. For a card, `trick` counts from 1. */
struct words word_cost(const struct appraisal *choice, const struct appraisal *taken, int trick,
                       enum language language);

struct words word_mistake(enum mistake_kind kind, enum language language);

const char *reason_code(enum reason_kind kind);
const char *mistake_code(enum mistake_kind kind);

/* False for a code that this version does not have. */
bool reason_from_code(const char *code, enum reason_kind *kind);
bool mistake_from_code(const char *code, enum mistake_kind *kind);

#endif
