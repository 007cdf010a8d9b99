/* The coach's findings as the protocol spells them. Each function returns a new reference. */
#ifndef API_FEATURES_COACH_ADVICE_JSON_H
#define API_FEATURES_COACH_ADVICE_JSON_H

#include <jansson.h>

#include "api/base/language.h"
#include "api/store/transcript.h"
#include "engine/coach/review.h"

/* These two search, which takes tens of milliseconds. */
json_t *advice_json(const struct outlook *outlook, enum language language);
json_t *hint_json(const struct outlook *outlook, int turn, enum language language);

/* What is stored of a review: {decisions, costliest, hindsight_from}, in no language. */
json_t *findings_json(const struct review *review, const struct played_hand *played);

#endif
