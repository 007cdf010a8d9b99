/* A reason as the protocol spells it. A review stores it with no text, which is added as it is
 * read. */
#ifndef API_FEATURES_COACH_REASON_JSON_H
#define API_FEATURES_COACH_REASON_JSON_H

#include <jansson.h>

#include "engine/coach/wording.h"

/* A new number, to two decimals. */
json_t *figure_json(float figure);

/* A new array, with no texts. */
json_t *reasons_json(const struct reasons *reasons);

/* Gives each its text. One that a later version stored, and this one cannot word, is taken out. */
void reasons_add_texts(json_t *reasons, action_t choice, enum language language);

#endif
