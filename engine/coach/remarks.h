/* The plain facts that an experienced player would point out about an action. All are certain. */
#ifndef ENGINE_COACH_REMARKS_H
#define ENGINE_COACH_REMARKS_H

#include "engine/coach/reasons.h"
#include "engine/coach/situation.h"

/* For a legal action. */
struct reasons remarks_on(const struct situation *situation, action_t action);

#endif
