/* The coach in words. Each function returns a new {code, text}. */
#ifndef API_FEATURES_COACH_WORDING_H
#define API_FEATURES_COACH_WORDING_H

#include "api/base/phrase.h"
#include "engine/coach/counsel.h"
#include "engine/coach/remarks.h"

/* The choice, against the next best. */
json_t *word_summary(const struct outlook *outlook, const struct advice *advice,
                     enum language language);

json_t *word_remark(const struct remark *remark, enum language language);

/* Seats are named as `viewer` sees them. */
json_t *word_deduction(const struct deduction *deduction, int viewer, enum language language);

/* From one of a stored review's `decisions`. */
json_t *word_mistake(const json_t *decision, enum language language);

#endif
