/* Holds what the coach says against the real deal, played on. It shares no counting with the coach.
 */
#ifndef TESTS_UNIT_CLAIMS_H
#define TESTS_UNIT_CLAIMS_H

#include "engine/coach/advice.h"

/* A position with its hidden cards, and how the hand really ended after one action. */
struct sequel {
    const struct hand *position;
    const struct game *game;
    action_t action;
    struct hand_public end;
};

enum claim_type {
    CLAIM_CERTAIN, /* of the action that it is listed under */
    CLAIM_CHANCE,
    CLAIM_MEAN,
    CLAIM_LEAD,
    CLAIM_TIE,
    CLAIM_ESTIMATE, /* of the rest of the game, which one hand cannot check */
};

enum claim_type claim_type_of(enum reason_kind kind);

bool certain_claim_holds(const struct reason *reason, const struct sequel *sequel);

/* Whether the custom that it names is on the side of `choice`. */
bool tie_claim_holds(const struct reason *reason, const struct hand *position, action_t choice);

/* What the reason's figure came to: 1 or 0 for a chance. */
int claim_outcome(const struct reason *reason, const struct sequel *sequel);

#endif
