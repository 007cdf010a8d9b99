/* What players are taught: it settles a tie, and the coach says what it gains by leaving it. */
#ifndef ENGINE_COACH_CUSTOMS_H
#define ENGINE_COACH_CUSTOMS_H

#include "engine/coach/reasons.h"
#include "engine/coach/situation.h"

/* Of two different legal actions, custom always prefers one. */
bool custom_prefers(const struct situation *situation, action_t action, action_t other);

/* The custom that decides between them. */
enum reason_kind custom_between(const struct situation *situation, action_t action, action_t other);

/*
 * The actions that a firm teaching asks for instead of this one, and in `departure` the reason that
 * names it. None if the action goes against no such teaching.
 */
action_set custom_asks_for(const struct situation *situation, action_t action,
                           enum reason_kind *departure);

#endif
