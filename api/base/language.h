/* The languages that explanations are written in. */
#ifndef API_BASE_LANGUAGE_H
#define API_BASE_LANGUAGE_H

#include "api/base/arena.h"

enum language { CATALAN, SPANISH, ENGLISH, LANGUAGE_COUNT };

/* "ca", "es" or "en". */
const char *language_code(enum language language);

/*
 * The best for an Accept-Language header or a single tag: Catalan with none, and English for
 * somebody who lists none of ours.
 */
enum language language_choose(struct arena *arena, const char *accepted);

#endif
