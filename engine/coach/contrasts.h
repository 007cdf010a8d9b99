/* What differs between the play-outs of the coach's choice and those of another action. */
#ifndef ENGINE_COACH_CONTRASTS_H
#define ENGINE_COACH_CONTRASTS_H

#include "engine/coach/holders.h"
#include "engine/coach/reasons.h"
#include "engine/coach/tally.h"

struct comparison {
    const struct situation *situation;
    action_t choice;
    action_t other;
    const struct tally *of_choice; /* on the same deals */
    const struct tally *of_other;
};

/* The one or two differences that do most for the choice, if any is large enough to tell. */
struct reasons contrasts_in(const struct comparison *comparison);

/* The same for the chance of winning the game, where the choice gains no more than the other. */
struct reasons contrasts_for_the_game(const struct comparison *comparison);

/* For a lead: that the partner probably has the top card of its suit, if that is so. */
struct reasons lead_toward_partner(const struct situation *situation, const struct holders *holders,
                                   card_t card);

#endif
