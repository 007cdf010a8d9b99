/* What an experienced player would point out about an action. They explain; the search decides. */
#ifndef ENGINE_COACH_REMARKS_H
#define ENGINE_COACH_REMARKS_H

#include "engine/coach/inference.h"

enum remark_kind {
    /* Of a suit as trumps. */
    REMARK_LONG_SUIT,
    REMARK_SHORT_SUIT,
    REMARK_NONE_OF_SUIT,
    REMARK_TOP_TRUMPS,
    REMARK_TRUMP_MANILLA,
    REMARK_WEAK_TRUMPS,
    REMARK_VOID_SUIT,
    REMARK_SINGLETON,
    /* Of the whole hand. */
    REMARK_MANILLES,
    REMARK_ONE_MANILLA,
    REMARK_NO_MANILLA,
    REMARK_STRONG_HAND,
    REMARK_WEAK_HAND,
    REMARK_NO_LONG_SUIT,
    REMARK_ALL_SUITS_GUARDED,
    REMARK_UNGUARDED_SUIT,
    /* Of a card. */
    REMARK_SURE_TRICK,
    REMARK_ONLY_TRUMPS_BEAT,
    REMARK_DRAWS_TRUMPS,
    REMARK_POINTS_FOR_PARTNER,
    REMARK_POINTS_FOR_OPPONENTS,
    REMARK_MAY_BE_TRUMPED,
    REMARK_KIND_COUNT
};

struct remark {
    enum remark_kind kind;
    bool in_favour;
    uint8_t suit;   /* these two, if its kind speaks of them */
    uint8_t number; /* of cards or points */
};

enum { MAX_REMARKS = 8 };

struct remarks {
    int count;
    struct remark items[MAX_REMARKS];
};

/* For a legal action. The inference must be this outlook's. */
struct remarks remarks_on(const struct outlook *outlook, const struct inference *inference,
                          action_t action);

#endif
