/* The coach's advice as the protocol spells them. Each function returns a new reference. */
#ifndef API_FEATURES_COACH_ADVICE_JSON_H
#define API_FEATURES_COACH_ADVICE_JSON_H

#include <jansson.h>

#include "api/base/language.h"
#include "engine/coach/advice.h"

/* These two search, which takes tens of milliseconds. A hint is advice and deductions. */
json_t *advice_json(const struct outlook *outlook, enum language language);
json_t *hint_json(const struct outlook *outlook, enum language language);

/* The figures alone, with no reasons. */
json_t *options_json(const struct advice *advice);

#endif
