#include "engine/rules/rules.h"

struct rules rules_default(void)
{
    return (struct rules){
        .variant = LLIURE,
        .sant_vicenc = SANT_VICENC_ALWAYS,
        .doubling = DOUBLING_2_4_8,
        .target = 101,
        .turn_seconds = 30,
    };
}

void rules_fix_hands(struct rules *rules, int hands)
{
    rules->target = NO_TARGET;
    rules->max_hands = (uint16_t)hands;
}

int rules_max_doubles(const struct rules *rules, enum suit trump)
{
    bool sant_vicenc = rules->sant_vicenc == SANT_VICENC_ALWAYS ||
                       (rules->sant_vicenc == SANT_VICENC_SUITS_ONLY && trump != BOTIFARRA);
    return sant_vicenc ? 3 : 2;
}

int rules_multiplier(const struct rules *rules, enum suit trump, int doubles)
{
    int multiplier = rules->doubling == DOUBLING_2_4_8 ? 1 << doubles : 1 + doubles;
    return trump == BOTIFARRA ? 2 * multiplier : multiplier;
}

int rules_scored(int points, int multiplier)
{
    int surplus = points - HAND_POINTS / 2;
    return surplus > 0 ? surplus * multiplier : 0;
}
