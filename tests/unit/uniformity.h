/* Whether a source of decks is fair, by chi-square. */
#ifndef TESTS_UNIT_UNIFORMITY_H
#define TESTS_UNIT_UNIFORMITY_H

#include "engine/rules/deck.h"

/* A fair source goes past this, in either direction, a few times in a million. */
#define UNIFORMITY_LIMIT 4.75

/* Each is in standard deviations from what a fair source gives. */
struct uniformity {
    double places;     /* which card lies at which depth */
    double neighbours; /* which card lies under which */
};

/* 20,000 decks are enough to catch the classic mistakes. */
struct uniformity uniformity_of_decks(struct deck (*next)(void *state), void *state, int decks);

bool uniformity_is_fair(struct uniformity measured);

/* The same measure, for counts of outcomes that should all be equally likely. */
double uniformity_of_counts(const int *counts, int outcomes);

#endif
