/*
 * The word filter. It matches whole words, or their beginnings, so that an innocent word is not
 * caught for what is inside it. Letter case, accents and invisible characters hide nothing,
 * though ñ and ç are not n and c.
 */
#ifndef API_CONDUCT_FILTER_H
#define API_CONDUCT_FILTER_H

#include "api/db/db.h"

/* What one word is matched by. NULL if the text is not exactly one word. */
const char *filter_key(struct arena *arena, const char *word);

/* The text with each filtered word turned to asterisks. NULL on failure. */
const char *filter_mask(struct work *work, const char *text);

/* ERROR_INVALID_USERNAME if a part of the name is filtered, or the whole of it run together. */
enum error filter_check_name(struct work *work, const char *name);

#endif
