/* The rules, the cards' values and the glossary, for a client to show. */
#ifndef API_FEATURES_LEARN_RULEBOOK_H
#define API_FEATURES_LEARN_RULEBOOK_H

#include "api/base/language.h"

/* A new reference. */
json_t *rulebook_json(enum language language);

#endif
