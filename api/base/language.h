/* Which language a reader wants. */
#ifndef API_BASE_LANGUAGE_H
#define API_BASE_LANGUAGE_H

#include "api/base/arena.h"
#include "engine/words/language.h"

/* "ca", "es" or "en". */
const char *language_code(enum language language);

/*
 * The best for an Accept-Language header or a single tag: Catalan with none, and English for
 * somebody who lists none of ours.
 */
enum language language_choose(struct arena *arena, const char *accepted);

#endif
