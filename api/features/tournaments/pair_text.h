/* Pairs as people list them in a message, with no columns: "1. Joan - Anna". */
#ifndef API_FEATURES_TOURNAMENTS_PAIR_TEXT_H
#define API_FEATURES_TOURNAMENTS_PAIR_TEXT_H

#include <stdbool.h>

#include "api/base/arena.h"

/* What follows a bullet, a number or a label such as "Parella 1:", if the text starts with one. */
const char *pair_text_unnumbered(struct arena *arena, const char *text);

/* Whether it has what joins partners, and so should not be taken for one player's name. */
bool pair_text_is_joined(struct arena *arena, const char *text);

/* False unless the text can be parted in just one way. */
bool pair_text_split(struct arena *arena, const char *text, const char *names[2]);

#endif
