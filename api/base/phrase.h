/* Explanations in the reader's language, as the protocol spells them. */
#ifndef API_BASE_PHRASE_H
#define API_BASE_PHRASE_H

#include "api/base/language.h"
#include "engine/words/words.h"

/* A new {code, text}, whose text starts with a capital. */
json_t *phrase_json(struct words words);

#endif
