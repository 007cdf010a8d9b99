/* Explanations in the reader's language, as the protocol spells them. */
#ifndef API_BASE_PHRASE_H
#define API_BASE_PHRASE_H

#include "api/base/language.h"
#include "engine/words/words.h"

/* A code that never changes, and its wording, in which {0} to {9} stand for arguments. */
struct phrase {
    const char *code;
    const char *text[LANGUAGE_COUNT];
};

/* A new {code, text}, whose text starts with a capital. */
json_t *phrase_json(const struct phrase *phrase, enum language language,
                    const struct words *arguments);

/* The same, for a sentence that is already worded. */
json_t *passage_json(struct passage passage);

#endif
