/* Asks the coach about seeded positions, and keeps count of how true its answers are. */
#ifndef TESTS_UNIT_COACH_AUDIT_H
#define TESTS_UNIT_COACH_AUDIT_H

#include "tests/unit/claims.h"

/* What was said and what happened, summed. */
struct record {
    int count;
    double said;
    double happened;
};

struct coach_audit {
    int positions; /* with more than one option */
    int calls;
    int ties;        /* the rival ties with the choice */
    int bare;        /* the first reason is only that the choice gains more */
    int departures;  /* from a firm teaching */
    double given_up; /* by the choices, against the greatest figure, in points of the 72 */

    int certain; /* claims */
    int faults;  /* a false certain claim, or advice of the wrong shape; each is printed */
    int kinds[REASON_KIND_COUNT];

    struct record chances[11]; /* in reasons, by the tenths that were said */
    struct record holders[11];
    struct record by_kind[REASON_KIND_COUNT]; /* chances and means */
    struct record contrasts;                  /* the size of a difference between two chances */
    struct record clear_leads;                /* of a card over a clearly worse one, in points */
};

struct audit_plan {
    enum variant variant;
    enum bot_level players; /* at all four seats, before the advice and after it */
    int effort;             /* 0 for the coach's own */
    int positions;
    uint64_t seed;
};

/* Adds to the audit. */
void coach_audit_run(struct coach_audit *audit, const struct audit_plan *plan);

/* What happened less what was said, on average. */
static inline double record_gap(const struct record *record)
{
    return (record->happened - record->said) / record->count;
}

/* The mean size of the gaps of the tenths, weighted by how often each was said. */
double calibration_error(const struct record tenths[11]);

#endif
