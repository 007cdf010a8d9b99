/* A reason for or against an action, in no language. Its kinds are keys of api/words. */
#ifndef ENGINE_COACH_REASONS_H
#define ENGINE_COACH_REASONS_H

#include "build/generated/words/coach.h"
#include "engine/rules/action.h"

/* What a field of a reason holds when its kind does not speak of it. */
enum { UNSAID = 0xff, NO_FIGURE = -1 };

struct reason {
    enum reason_kind kind;
    bool in_favour;
    action_t other; /* what the coach's choice is being compared with */
    card_t card;
    uint8_t suit;
    uint8_t number;
    /* A chance or a mean, in hundredths, after the choice and after `other`. A chance is 0 or 100
     * only if the rules make it certain. */
    int figure;
    int other_figure;
};

enum { MAX_REASONS = 12 };

/* The weightiest first. */
struct reasons {
    int count;
    struct reason items[MAX_REASONS];
};

/* In favour, with all else unsaid. */
struct reason reason_of(enum reason_kind kind);

/* Nothing is added to a full list. */
void reasons_add(struct reasons *reasons, struct reason reason);

bool reasons_have(const struct reasons *reasons, enum reason_kind kind);

int in_hundredths(float figure);

enum { CERTAIN = 100 };

/* A share of the deals, in hundredths. No number of deals makes it 0 or CERTAIN. */
int sampled_chance(float share);

/* A chance in hundredths, as the "7 in 10" that is said. */
static inline int chance_in_tenths(int chance)
{
    return (chance + 5) / 10;
}

#endif
