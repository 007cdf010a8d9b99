/* Which writing system a character belongs to, which utf8proc does not say. */
#ifndef API_AUTH_SCRIPTS_H
#define API_AUTH_SCRIPTS_H

#include <stdbool.h>
#include <stdint.h>

struct script {
    const char *name; /* NULL for what all scripts share: ASCII digits, punctuation, accents */
    int32_t block;    /* tells apart the scripts that we have no name for */
};

/* Of a character in compatibility decomposition (NFKD). */
struct script script_of(int32_t point);

/* Whether the two are one script, or are written together with no risk of confusion. */
bool script_goes_with(struct script one, struct script other);

/* The marks, embeddings, overrides and isolates of bidirectional text. */
bool script_changes_direction(int32_t point);

#endif
