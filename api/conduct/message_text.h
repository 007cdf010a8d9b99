/* The text of a message or of a club, as it is stored. */
#ifndef API_CONDUCT_MESSAGE_TEXT_H
#define API_CONDUCT_MESSAGE_TEXT_H

#include "api/base/arena.h"

/*
 * Composed and trimmed, with one kind of line break and at most one empty line in a row, and with
 * no control or direction-changing characters. NULL if nothing would show.
 */
const char *message_text_clean(struct arena *arena, const char *typed);

#endif
