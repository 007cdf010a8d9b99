/* What is stored of a review: {decisions, costliest, hindsight_from}, in no language. */
#ifndef API_FEATURES_COACH_FINDINGS_H
#define API_FEATURES_COACH_FINDINGS_H

#include <jansson.h>

#include "api/base/language.h"
#include "api/store/transcript.h"
#include "engine/coach/review.h"

/* A new reference. */
json_t *findings_json(const struct review *review, const struct played_hand *played);

void findings_add_texts(json_t *findings, enum language language);

/* A scored hand of a game, and how the game stood before it. */
struct past_hand {
    struct hand_public played;
    struct game before;
};

struct past_hand past_hand_of(const struct transcript *transcript, int number);

#endif
