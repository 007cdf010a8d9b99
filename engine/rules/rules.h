/* The rules that a table may choose, and the arithmetic of scoring under them. */
#ifndef ENGINE_RULES_RULES_H
#define ENGINE_RULES_RULES_H

#include "engine/rules/card.h"

/* A table's variant is one of the first two. The third comes only from rules_for_tricks(). */
enum variant { LLIURE, OBLIGADA, OBLIGADA_WITH_CARREGO };
enum sant_vicenc { SANT_VICENC_ALWAYS, SANT_VICENC_SUITS_ONLY, SANT_VICENC_NEVER };
enum doubling { DOUBLING_2_4_8, DOUBLING_2_3_4 };

enum { HAND_POINTS = 72 };

/* A target that these hands and the extra ones cannot reach, even at 16 times 36 a hand. */
enum { NO_TARGET = UINT16_MAX, MAX_HANDS_WITH_NO_TARGET = 100, MAX_EXTRA_HANDS = 10 };

struct rules {
    uint8_t variant;     /* enum variant */
    uint8_t sant_vicenc; /* enum sant_vicenc */
    uint8_t doubling;    /* enum doubling */
    bool blind_partner;
    bool carrego;        /* only in obligada */
    uint8_t extra_hands; /* after a tie; 0 lets it stand */
    uint16_t target;
    uint16_t max_hands;   /* 0 for no limit */
    uint16_t max_minutes; /* 0 for no limit */
    uint16_t turn_seconds;
};

struct rules rules_default(void);

/* Makes it a game of so many hands, whatever the score. */
void rules_fix_hands(struct rules *rules, int hands);

/* Whether 1.0.0 would misplay them, so that what stores them must be a version that it refuses. */
static inline bool rules_need_version_2(const struct rules *rules)
{
    return rules->carrego || rules->extra_hands || rules->target == NO_TARGET;
}

/* What decides which cards may join a trick. */
static inline enum variant rules_for_tricks(const struct rules *rules)
{
    return rules->carrego ? OBLIGADA_WITH_CARREGO : (enum variant)rules->variant;
}

/* How many doubles may be said on this trump: 2, or 3 with Sant Vicenç. */
int rules_max_doubles(const struct rules *rules, enum suit trump);

/* `doubles` counts those said: 0 for none to 3 for Sant Vicenç. */
int rules_multiplier(const struct rules *rules, enum suit trump, int doubles);

/* What a team that took `points` of the 72 adds to its score. */
int rules_scored(int points, int multiplier);

#endif
